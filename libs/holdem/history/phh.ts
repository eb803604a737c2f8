import { stringify } from 'smol-toml';
import { BOARD_CARDS, STREETS } from '../hand/street.js';
import type { HandRecord, PlayerRecord } from './hand-record.js';
import { type PhhBetting, phhBetting } from './phh-betting.js';

/**
 * Hands in the Poker Hand History format, as a `.phhs` file. Each is a table named by its hand number, so the
 * texts of a match's slices can be sent one after another. Cards that a record hides are written `????`.
 */
export function toPhh(records: readonly HandRecord[]): string {
  return records
    .map((record) => `${stringify({ [record.handNumber]: phhFields(record) }).trimEnd()}\n\n`)
    .join('');
}

function phhFields(record: HandRecord) {
  const { button, blinds } = record;
  // The button comes last. Heads-up that puts the big blind first, and readers swap the two blinds.
  const players = [...record.players.slice(button + 1), ...record.players.slice(0, button + 1)].filter(
    ({ startingStack }) => startingStack > 0,
  );
  const betting = phhBetting(record);
  const posted = players.map(({ seat }) => betting.blinds[seat]!);
  return {
    variant: 'NT',
    ante_trimming_status: true,
    antes: players.map(() => blinds.ante),
    blinds_or_straddles: players.length === 2 ? posted.toReversed() : posted,
    min_bet: blinds.big,
    starting_stacks: players.map(({ startingStack }) => startingStack),
    actions: phhActions(record, players, betting),
    hand: record.handNumber,
    seats: players.map(({ seat }) => seat + 1),
    seat_count: record.players.length,
    players: players.map(({ name }) => name.toWellFormed()),
    finishing_stacks: players.map(({ finalStack }) => finalStack),
  };
}

function phhActions(
  { actions, board }: HandRecord,
  players: readonly PlayerRecord[],
  { moves }: PhhBetting,
): string[] {
  const label = (seat: number) => `p${players.findIndex((player) => player.seat === seat) + 1}`;
  const cardsOf = ({ holeCards }: PlayerRecord) => holeCards?.join('') ?? '????';
  const lastBettingStreet = actions.at(-1)?.street ?? 'preflop';

  const lines = players.map((player) => `d dh ${label(player.seat)} ${cardsOf(player)}`);
  let dealt = 0;
  for (const street of STREETS) {
    const cards = board.slice(dealt, BOARD_CARDS[street]);
    dealt += cards.length;
    if (cards.length > 0) lines.push(`d db ${cards.join('')}`);
    for (const move of moves) if (move.street === street) lines.push(`${label(move.seat)} ${move.verb}`);
    if (street !== lastBettingStreet) continue;
    for (const player of players) if (player.shown) lines.push(`${label(player.seat)} sm ${cardsOf(player)}`);
  }
  return lines;
}
