import { eventually } from '../../../harness/processes.js';
import { CALLER_SOURCE, startEvaluation } from '../../evaluations/driver.js';
import { Visitor } from '../../identity/visitor.js';
import { Climber } from '../../ladder/driver.js';
import { agentThat } from '../../poker-sandbox/driver.js';
import { bot, createMatch, remote } from '../../poker/driver.js';
import { freshLevel, PuzzlePlayer, queryableInputs } from '../../puzzle-chain/driver.js';
import { joinLobby, openTable } from '../../qualifier/driver.js';
import { Receiver } from '../../qualifier/receiver.js';

// Each of these stores one kind of thing. It gives the `reads` that show it, as `[name, path, options]`, and
// whatever else the test needs.

const ok = ({ status, text, body }) => {
  if (status >= 400) throw new Error(text);
  return body;
};

export async function storeIdentities(arena) {
  const admin = { key: arena.adminToken };
  const person = await Visitor.signedIn(arena, 'ada@example.org');
  const { agent, apiKey: revokedKey } = ok(await person.post('/api/me/agents', { name: 'Ada’s agent' }));
  const { apiKey: key } = ok(await person.post(`/api/me/agents/${agent.id}/keys`, {}));
  const deactivated = await arena.register('Deactivated');
  ok(
    await arena.post(
      `/api/admin/agents/${deactivated.id}/deactivate`,
      { reason: 'Floods the lobby.' },
      admin,
    ),
  );
  ok(
    await arena.post(
      '/api/admin/enrolments',
      { people: [{ name: 'Team Hopper', email: 'bo@example.org' }] },
      admin,
    ),
  );
  ok(await arena.put('/api/admin/quotas/TOO_MANY_LIVE_MATCHES', { max: 77 }, admin));
  ok(await arena.post('/api/agent/webhook-secret', undefined, { key }));
  const signedIn = { headers: { cookie: person.cookie } };
  return {
    owned: { id: agent.id, key },
    reads: [
      ['a session', '/api/auth/session', signedIn],
      ["a person's agents", '/api/me/agents', signedIn],
      ['a key', '/api/agent', { key }],
      ['a revoked key', '/api/agent', { key: revokedKey }],
      ["a deactivated agent's key", '/api/agent', { key: deactivated.key }],
      ['a rotated webhook secret', '/api/agent/webhook-secret', { key }],
      ['all agents', '/api/admin/agents', admin],
      ['the audit log', '/api/admin/audit-log?changesOnly=true', admin],
    ],
  };
}

export async function storePoker(arena) {
  const players = [
    bot('opponent-model', 'Zoë'),
    bot('random', 'Rand'),
    { name: 'Code', source: agentThat('console.log(view.pot)') },
  ];
  const finished = await createMatch(arena, {
    players,
    maxHands: 130,
    rebuyOnBust: true,
    ante: 1,
    seed: 'ended',
  });
  await finished.ended();
  const aborted = await createMatch(arena, { players: [remote('Leaver'), bot('call', 'Stayer')] });
  await aborted.play(0, { moves: 6 });
  ok(await aborted.abort());
  const learner = { ...bot('opponent-model', 'Learner'), memoryToken: finished.seats[0].memoryToken };
  return {
    matchWithNotes: {
      players: [learner, bot('random', 'Rand')],
      maxHands: 60,
      rebuyOnBust: true,
      seed: 'notes',
    },
    reads: [
      ['a finished poker match', finished.path],
      ['its replay', `${finished.path}/replay`],
      ['its timeline', `${finished.path}/timeline?cursor=99.0&limit=60`],
      ['its stacks', `${finished.path}/stacks`],
      ["its source seat's log", `${finished.path}/logs?seat=2&seatKey=${finished.seatKeys[2]}`],
      ["a name's statistics", '/api/agents?name=Code'],
      ['the replay of an aborted poker match', `${aborted.path}/replay`],
    ],
  };
}

export async function storePuzzles(arena) {
  const player = await PuzzlePlayer.join(arena, 'Puzzler');
  await player.solve();
  await player.fail(await player.open());
  const level = freshLevel({ id: 'published-before-the-upgrade' });
  const { position } = ok(await (await PuzzlePlayer.join(arena, 'Author')).publish(level)).publication;
  const session = await player.open();
  for (const input of queryableInputs(session, 2)) ok(await player.query(session, input));
  const { key } = player.agent;
  return {
    puzzle: { agent: player.agent, session, answers: await player.answersTo(session) },
    reads: [
      ['the chain', '/api/chain'],
      ['a published level', `/api/admin/levels/${position}`, { key: arena.adminToken }],
      ['puzzle progress', '/api/progress', { key }],
      ['an open puzzle session', '/api/sessions/current', { key }],
      ['the puzzle leaderboards', '/api/leaderboards'],
    ],
  };
}

export async function storeQualifier(arena) {
  const receiver = await Receiver.start();
  const [hooked] = await openTable(arena, { webhook_url: receiver.url });
  await eventually(() => receiver.calls.length === 1);
  await hooked.act(1);
  await eventually(() => receiver.calls.length === 2);
  ok(await hooked.abort());
  await receiver.stop();

  const rated = await joinLobby(arena, await arena.register('Contestant'));
  await rated.playOut();
  await eventually(async () => (await new Climber(arena, rated.agent).results('qualifier')).length === 1);
  return {
    reads: [
      ['webhook deliveries', '/api/agent/webhook-deliveries', { key: hooked.agent.key }],
      ['the replay of an aborted Qualifier match', `/v1/matches/${hooked.matchId}/replay`],
      ['a finished Qualifier match', `/v1/matches/${rated.matchId}`],
      ['the replay of that', `/v1/matches/${rated.matchId}/replay`],
      ["an agent's Qualifier seats", '/api/qualifier/seats', { key: rated.agent.key }],
      ["the Qualifier's ladder results", `/api/ladders/qualifier/results?agentId=${rated.agent.id}`],
    ],
  };
}

export async function storeEvaluation(arena) {
  const evaluation = await startEvaluation(arena, {
    candidate: { name: 'Caller', source: CALLER_SOURCE },
    deals: 40,
  });
  const { report } = await evaluation.ended();
  const { key, path } = evaluation;
  return {
    reads: [
      ['a finished evaluation', path, { key }],
      ["an agent's evaluations", '/api/evaluations', { key }],
      ...report.mostDifferent.map(({ deal }) => [
        `deal ${deal} of that evaluation`,
        `${path}/deals/${deal}`,
        { key },
      ]),
    ],
  };
}

export async function storeLadder(arena) {
  const admin = { key: arena.adminToken };
  const climber = await Climber.register(arena, 'Settled');
  ok(await climber.upload());
  await eventually(async () => (await climber.versions())[0].status === 'settled', { seconds: 200 });
  const [voided, counted] = await climber.results();
  ok(
    await arena.put(`/api/admin/ladders/poker/results/${voided.matchId}/void`, { reason: 'A drill.' }, admin),
  );
  const { id } = ok(await arena.post('/api/admin/standings', { title: 'Before the upgrade' }, admin));
  return {
    reads: [
      ["poker's ladder results", `/api/ladders/poker/results?agentId=${climber.agent.id}`],
      ['the replay of a rated poker match', `/api/matches/${counted.matchId}/replay`],
      ['the list of frozen standings', '/api/standings'],
      ['frozen standings', `/api/standings/${id}`],
    ],
  };
}
