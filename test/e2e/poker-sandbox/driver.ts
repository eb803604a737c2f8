import { uniqueName } from '../../harness/arena-client.js';
import { handleFor } from '../poker/driver.js';

export const CHECK_OR_CALL = `{ action: view.legalActions.some(({ action }) => action === 'check') ? 'check' : 'call' }`;

/** An agent whose body starts on line 1, and which checks or calls unless that returns. */
export const agentThat = (body) =>
  `export async function decide(view, tools) { ${body}\n;return ${CHECK_OR_CALL}; }`;

export const CALLER = { policy: 'call' };

/** The raw answer to creating a match. Players who have no name get one. */
export const requestMatch = (arena, players, { key, ...settings } = {}) =>
  arena.post(
    '/api/matches',
    { maxHands: 2, ...settings, players: players.map((player) => ({ name: uniqueName(), ...player })) },
    { key },
  );

export async function startMatch(arena, players, settings = {}) {
  const { status, body, text } = await requestMatch(arena, players, settings);
  if (status !== 201) throw new Error(`Could not create the match: ${text}`);
  return handleFor(arena, body);
}

export async function playMatch(arena, players, settings = {}) {
  const match = await startMatch(arena, players, { autoRun: true, ...settings });
  expect((await match.ended()).status).toBe('finished');
  return match;
}

export const printed = ({ logs }) => logs.filter(({ kind }) => kind === 'log').map(({ text }) => text);

export const cardsIn = (text) => text.match(/(?<=["\s])[2-9TJQKA][cdhs](?=["\s\\])/g) ?? [];

/** The cards that a seat may know of while a hand of the replay is on: its own, the board and what was last shown. */
export function cardsOpenTo(seat, { handNumber, board }, { hands }) {
  const hand = hands[handNumber - 1];
  const last = hands[handNumber - 2];
  const shown = last?.players.flatMap((player) => (player.shown ? player.holeCards : [])) ?? [];
  return [
    ...hand.players[seat].holeCards,
    ...hand.board.slice(0, board.length),
    ...(last?.board ?? []),
    ...shown,
  ];
}
