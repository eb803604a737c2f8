import { DECK, Table } from '#libs/holdem';
import { shuffled } from '#libs/seeded-random';
import { awkwardConfigs, randomMove } from '../../../libs/holdem/test/tables.js';

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
const tableOf = ({ config, snapshot }) => Table.restore(config, snapshot);

// The places of the cards in a packed hand.
const HOLE_CARDS = 6;
const BOARD = 7;

/** A packed hand with new cards in place of all but the kept seats' and the start of the board. */
function redeal(hand, keptSeats, keptBoard, random) {
  const kept = [...keptSeats.map((seat) => hand[HOLE_CARDS][seat]), ...keptBoard].join('');
  const stub = shuffled(
    DECK.filter((card) => !kept.includes(card)),
    random,
  );
  const draw = (count) => stub.splice(0, count).join('');
  const holeCards = hand[HOLE_CARDS].map((cards, seat) =>
    cards === '' || keptSeats.includes(seat) ? cards : draw(2),
  );
  return hand.with(HOLE_CARDS, holeCards).with(BOARD, keptBoard.join('') + draw(5 - keptBoard.length));
}

export const holdem = {
  setups: awkwardConfigs,
  runs: 60,
  /** Six hands, each with every seat answering every one of a hundred raises. */
  mostSteps: 6 * 9 * 110,

  start: (config) => ({ config, snapshot: Table.open(config).snapshot() }),
  isOver: (state) => tableOf(state).status === 'finished',

  randomPlay(state, random) {
    const table = tableOf(state);
    return table.toAct === null ? null : randomMove(table.legalActions(), random);
  },

  apply(state, move) {
    const table = tableOf(state);
    if (move) expect(table.act(table.toAct, move).ok).toBe(true);
    else table.settleForcedHand();
    return { ...state, snapshot: table.snapshot() };
  },

  replay(config, moves) {
    const table = Table.open(config);
    for (const move of moves) {
      if (move) table.act(table.toAct, move);
      else table.settleForcedHand();
    }
    return { config, snapshot: table.snapshot() };
  },

  /** Chips are in a stack or in the pot, and come only from buy-ins. */
  unaccounted(_before, state) {
    const table = tableOf(state);
    const { players, pot } = table.seatView(0);
    expect(players.filter(({ stack }) => stack < 0 || !Number.isInteger(stack))).toEqual([]);
    return [pot + sumOf(players.map(({ stack }) => stack)) - sumOf(state.snapshot.buyIns)];
  },

  /** Each seat, and null for a spectator. */
  viewers: ({ config }) => [...config.names.keys(), null],

  view(state, seat) {
    const table = tableOf(state);
    return seat === null ? [table.spectatorView(), table.frames()] : table.seatView(seat);
  },

  redrawHidden(state, seat, random) {
    const { currentHand, lastHand } = tableOf(state).spectatorView();
    const { hand, previousHand } = state.snapshot;
    const shown = lastHand?.players.filter((player) => player.shown).map((player) => player.seat);
    // A hand that the blinds left without a decision is face up already.
    const isOpen = currentHand?.toAct === null;
    return {
      config: { ...state.config, seed: 'another' },
      snapshot: {
        ...state.snapshot,
        hand: hand && !isOpen ? redeal(hand, seat === null ? [] : [seat], currentHand.board, random) : hand,
        previousHand: previousHand && redeal(previousHand, shown, lastHand.board, random),
      },
    };
  },
};
