import { Board, codeOf, DECK, STREETS, Stub } from '#libs/holdem';
import { Betting } from '../../holdem/hand/betting.js';
import { turnView } from '../../holdem/table/views.js';
import { checkOrCall, raiseTo } from '../../holdem-bots/moves.js';
import { HOLDINGS } from '../../holdem-bots/starting-hands.js';
import { spotIn } from '../policy.js';

/** As shares of the pot. The last is all-in. */
const SIZES = [0.2, 0.33, 0.5, 0.75, 1, 1.5, 2.5, 100];

/** A reader gives, for a view of the opponent's, the chance that it makes a move with each holding. This one is exact. */
export const readReference = (book) => ({
  holdings: () => HOLDINGS,
  chancesOf(view, action, holdings) {
    const { spot, sorter } = spotIn(book, view);
    const choice = spot.moves.indexOf(spot.moveOf(action));
    const byBucket = [];
    return holdings.map((holding) => {
      const bucket = sorter.of(...holding);
      return (byBucket[bucket] ??= spot.chancesOfChoices(bucket)[choice] ?? 0);
    });
  },
});

/** A policy gives no chances, so it is asked once with each of some holdings, and raises are not told apart by size. */
export const readPolicy = (policy, count) => ({
  holdings: (random) => Array.from({ length: count }, () => HOLDINGS[random.below(HOLDINGS.length)]),
  chancesOf(view, action, holdings, random) {
    const kindOf = (move) => ({ fold: 'fold', check: 'call', call: 'call' })[move.action];
    return holdings.map((holding) => {
      const move = policy.decide({ ...view, holeCards: holding.map((code) => DECK[code]) }, random);
      return kindOf(move) === kindOf(action) ? 0.99 : 0.01;
    });
  },
});

/** What the player to act sees after these moves, but for its cards. */
function viewAfter({ handNumber, button, blinds, board, players }, moves) {
  const betting = new Betting({
    button,
    blinds,
    stacks: players.map(({ stack, committed }) => stack + committed),
  });
  for (const move of moves) betting.play(move);
  return turnView({ handNumber, betting, deal: { board, holeCards: [] } }, ['Seat 0', 'Seat 1'], null);
}

/** By holding: the chance of winning a showdown against it. */
function equitiesOf({ holeCards, board }, holdings, random) {
  const [own, shared] = [holeCards.map(codeOf), board.map(codeOf)];
  const [stub, known, full] = [new Stub([...own, ...shared]), new Board(shared), new Board([])];
  const runOuts = board.length === 5 ? 1 : Math.ceil(2000 / holdings.length);
  return holdings.map((holding) => {
    let won = 0;
    for (let runOut = 0; runOut < runOuts; runOut++) {
      full.copy(known);
      stub.putBack();
      for (let cards = shared.length; cards < 5;) {
        const code = stub.draw(random);
        if (holding.includes(code)) continue;
        full.toggle(code);
        cards++;
      }
      won += (1 + Math.sign(full.strengthWith(...own) - full.strengthWith(...holding))) / 2;
    }
    return won / runOuts;
  });
}

/**
 * Local best response (Lisý and Bowling, 2017). It follows the opponent's range, and makes the move that would be best if
 * the hand were then checked down. Before `firstStreet` it only checks and calls, which often wins more.
 */
export function localBestResponse(reader, firstStreet) {
  let [hand, range, actionsRead] = [0, [], 0];

  function readActions(view, random) {
    if (view.handNumber !== hand)
      [hand, range, actionsRead] = [
        view.handNumber,
        reader.holdings(random).map((holding) => ({ holding, weight: 1 })),
        0,
      ];
    const seen = [...view.holeCards, ...view.board].map(codeOf);
    range = range.filter(({ holding }) => !seen.includes(holding[0]) && !seen.includes(holding[1]));
    for (; actionsRead < view.actions.length; actionsRead++) {
      const action = view.actions[actionsRead];
      if (action.seat === view.seat) continue;
      const theirs = viewAfter(view, view.actions.slice(0, actionsRead));
      const chances = reader.chancesOf(
        theirs,
        action,
        range.map(({ holding }) => holding),
        random,
      );
      range = range.flatMap(({ holding, weight }, index) =>
        chances[index] > 0 ? [{ holding, weight: weight * chances[index] }] : [],
      );
    }
  }

  function decide(view, random) {
    if (STREETS.indexOf(view.street) < STREETS.indexOf(firstStreet)) return checkOrCall(view);
    readActions(view, random);
    const holdings = range.map(({ holding }) => holding);
    const equities = equitiesOf(view, holdings, random);
    const [own, other] = [view.players[view.seat], view.players[1 - view.seat]];
    const meanOf = (figureAt) =>
      range.reduce((sum, { weight }, index) => sum + weight * figureAt(index), 0) /
      range.reduce((sum, { weight }) => sum + weight, 0);
    const showdown = (index, stake) => stake * (2 * equities[index] - 1);

    const options = [{ move: checkOrCall(view), value: meanOf((index) => showdown(index, other.committed)) }];
    if (other.bet > own.bet) options.push({ move: { action: 'fold' }, value: -own.committed });
    const raises = new Map(
      SIZES.map((size) => raiseTo(view, other.bet + 2 * other.committed * size)).map((move) => [
        move.amount,
        move,
      ]),
    );
    for (const move of raises.values()) {
      if (move.amount === undefined) continue;
      const folds = reader.chancesOf(
        viewAfter(view, [...view.actions, move]),
        { action: 'fold' },
        holdings,
        random,
      );
      const stake = own.committed - own.bet + move.amount;
      options.push({
        move,
        value: meanOf(
          (index) => folds[index] * other.committed + (1 - folds[index]) * showdown(index, stake),
        ),
      });
    }
    return options.reduce((best, option) => (option.value > best.value ? option : best)).move;
  }

  return { decide };
}
