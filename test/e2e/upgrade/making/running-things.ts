import assert from 'node:assert/strict';
import { eventually } from '../../../harness/processes.js';
import { policy, startEvaluation } from '../../evaluations/driver.js';
import { Climber } from '../../ladder/driver.js';
import { agentThat } from '../../poker-sandbox/driver.js';
import { bot, createMatch, remote } from '../../poker/driver.js';
import { GUARD, openTable } from '../../qualifier/driver.js';

/** Its moves and its log depend on a count in `tools.memory`, so a lost or repeated decision shows in both. */
const COUNTER = agentThat(`
  const count = (tools.memory.count = (tools.memory.count ?? 0) + 1);
  if (count % 100 === 0) console.log(count, 'in hand', view.handNumber);
  const raise = view.legalActions.find(({ min }) => min);
  if (raise && count % 7 === 0) return { action: raise.action, amount: raise.min };
  if (count % 3 === 0) return { action: 'fold' };`);

const CAREFUL = agentThat(
  `if (tools.equity(view.holeCards, view.board, 2) < 0.4) return { action: 'fold' };`,
);

const keysOf = ({ matchId, seatKeys }) => ({ matchId, seatKeys });
const often = { seconds: 120, everyMs: 10 };

/** Leaves work of every kind half done, and the arena running with no queue that would go on with it. */
export async function leaveRunning(arena) {
  const evaluations = {
    policyEvaluation: await holdEvaluation(arena, {
      candidate: policy('gto-lite'),
      baseline: policy('equity'),
    }),
    sourceEvaluation: await holdEvaluation(arena, { candidate: { name: 'Counter', source: COUNTER } }),
  };
  const remoteMatch = await createMatch(arena, {
    players: [remote('Me'), bot('call', 'House')],
    maxHands: 4,
    seed: 'remote',
  });
  await remoteMatch.play(0, { moves: 6 });
  const hosted = await startHostedPlay(arena);

  await arena.restart({ queues: 'poker-clock' });
  const policies = [bot('pressure', 'Pushy'), bot('opponent-model', 'Watchful'), bot('tight', 'Careful')];
  const policyMatch = await createMatch(arena, {
    players: policies,
    maxHands: 8000,
    rebuyOnBust: true,
    seed: 'policies',
  });
  await arena.restart({ queues: 'poker-quick,poker-long' });
  await eventually(async () => (await policyMatch.read()).handsPlayed > 0, often);
  await arena.stop('SIGKILL');
  await arena.restart({ queues: 'poker-clock' });
  await arena.sql(
    `UPDATE evaluation_blocks SET due_at = date_trunc('milliseconds', now()) WHERE due_at > now()`,
  );

  for (const matchId of [policyMatch.matchId, hosted.sourceMatch.matchId, hosted.ladder.matchId]) {
    const { kind, status, handsPlayed } = (await arena.get(`/api/matches/${matchId}`)).body;
    assert(
      status === 'running' && handsPlayed > 0,
      `A ${kind} match is ${status} after ${handsPlayed} hands. Run this again.`,
    );
  }
  return {
    ...evaluations,
    ...hosted,
    policyMatch: keysOf(policyMatch),
    remoteMatch: keysOf(remoteMatch),
    qualifier: await startQualifier(arena),
    reads: [
      ['the view of a live poker seat', `${remoteMatch.path}/view?seat=0&seatKey=${remoteMatch.seatKeys[0]}`],
    ],
  };
}

/** Of its three blocks, the first is put off after one slice and the others are played out. */
async function holdEvaluation(arena, sides) {
  const { id, key } = await startEvaluation(arena, { ...sides, deals: 520, seed: 'running' });
  const blocks = async (statement) => (await arena.sql(statement, [id])).length;
  await eventually(
    () =>
      blocks(`UPDATE evaluation_blocks SET due_at = now() + interval '1 day', revision = revision + 1
              WHERE evaluation_id = $1 AND number = 0 AND saved IS NOT NULL RETURNING id`),
    often,
  );
  await eventually(
    async () =>
      (await blocks('SELECT FROM evaluation_blocks WHERE evaluation_id = $1 AND tally IS NOT NULL')) === 2,
    often,
  );
  return { id, key };
}

/** Stops the arena during an upload's second match and a match between two sources. */
async function startHostedPlay(arena) {
  const climber = await Climber.register(arena, 'Climbing');
  await climber.upload(CAREFUL);
  const [{ matchId }] = await eventually(async () => {
    const playing = await arena.sql(
      'SELECT match_id AS "matchId" FROM ladder_entries WHERE agent_id = $1 AND matches = 1 AND match_id IS NOT NULL',
      [climber.agent.id],
    );
    return playing.length > 0 && playing;
  }, often);
  await arena.stop('SIGKILL');
  await arena.restart({ queues: 'poker-clock' });
  const players = ['One', 'Other'].map((name) => ({ name, source: COUNTER }));
  const sourceMatch = await createMatch(arena, {
    players,
    maxHands: 600,
    rebuyOnBust: true,
    seed: 'sources',
  });
  await arena.restart();
  const withHands = 'SELECT DISTINCT match_id FROM poker_hands WHERE match_id = ANY($1)';
  await eventually(
    async () => (await arena.sql(withHands, [[matchId, sourceMatch.matchId]])).length === 2,
    often,
  );
  await arena.stop('SIGKILL');
  return { sourceMatch: keysOf(sourceMatch), ladder: { agent: climber.agent, matchId } };
}

/** Two turns are played, and one of two seats has acted in the third. */
async function startQualifier(arena) {
  const seats = await openTable(arena, { entrants: 2 });
  for (const turn of [1, 2, 3]) {
    for (const seat of seats.slice(0, turn < 3 ? 2 : 1)) {
      assert.equal(
        (await seat.act(turn, { ...GUARD, diary: `Turn ${turn}, before the upgrade.` })).status,
        202,
      );
    }
  }
  return seats.map(({ agent, matchId, contestant }) => ({ agent, matchId, contestant }));
}
