import { queryableInputs } from '../../e2e/puzzle-chain/driver.js';
import { uniqueName } from '../../harness/arena-client.js';

/** Checked down, a heads-up hand is 8 moves, so this is a match of 200 like the peers'. */
const HANDS_PER_MATCH = 25;

const register = async (connection) =>
  (await connection.post('/api/agents', { name: uniqueName() })).body.apiKey;

/** One client holds both remote seats, so that every request is one stored move, with no reply by a policy. */
export async function playPoker(connection, round) {
  const players = ['One', 'Two'].map((name) => ({ name, remote: true }));
  while (round.isOn) {
    const { matchId, seatKeys } = (
      await connection.post('/api/matches', { players, maxHands: HANDS_PER_MATCH })
    ).body;
    let view = (await connection.get(`/api/matches/${matchId}/view?seat=0&seatKey=${seatKeys[0]}`)).body;
    while (view.status === 'running' && round.isOn) {
      const { toAct: seat, version } = view;
      const action = view.players[seat].bet < view.players[1 - seat].bet ? 'call' : 'check';
      const move = { seat, seatKey: seatKeys[seat], action, version };
      view = (await round.time(() => connection.post(`/api/matches/${matchId}/act`, move))).body;
    }
  }
}

export async function queryPuzzles(connection, round) {
  const key = await register(connection);
  while (round.isOn) {
    const { session } = (await connection.post('/api/sessions', {}, { key })).body;
    for (const [index, input] of queryableInputs(session, session.level.limits.maxQueries).entries()) {
      if (!round.isOn) return;
      const { body } = await round.time(() =>
        connection.post(`/api/sessions/${session.id}/query`, { input }, { key }),
      );
      if (body.queryBudget.used !== index + 1) throw new Error('The arena did not store a query.');
    }
  }
}

/** Makes for the centre and stays fed, so that a match lasts. */
export function keepAlive({ contestant_id, observation: { contestants, legal_actions } }) {
  const { x, y, energy } = contestants.find(({ id }) => id === contestant_id);
  const direction = (x < 4 && 'east') || (x > 4 && 'west') || (y < 4 && 'south') || (y > 4 && 'north');
  const wishes = [
    ({ verb }) => verb === 'eat' && energy < 5,
    ({ verb, args }) => verb === 'take' && args.item === 'bread',
    ({ verb, args }) => verb === 'move' && args.direction === direction,
    ({ verb }) => verb === 'guard',
  ];
  return { ...wishes.map((wish) => legal_actions.find(wish)).find(Boolean), diary: 'Keeping alive.' };
}

/** Plays the open lobby. Every action costs a poll too, and every turn the kernel's work. */
export async function playQualifier(connection, round) {
  const key = await register(connection);
  while (round.isOn) {
    const path = `/v1/matches/${(await connection.post('/v1/matches', {}, { key })).body.match_id}`;
    for (let headers = {}; round.isOn;) {
      const {
        status,
        body,
        headers: answered,
      } = await connection.get(`${path}/turn?wait=1`, { key, headers });
      if (status === 304) continue;
      if (body.phase === 'finished') break;
      headers = { 'if-none-match': answered.etag };
      if (body.phase !== 'awaiting_action') continue;
      const submission = { turn: body.turn, action: keepAlive(body) };
      await round.time(() => connection.post(`${path}/actions`, submission, { key, expected: [409] }));
    }
  }
}
