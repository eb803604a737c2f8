import { FOLDER, Organiser } from '../e2e/contests/driver.js';
import { bot, createMatch, remote } from '../e2e/poker/driver.js';
import { PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { openTable } from '../e2e/qualifier/driver.js';

let endedContest;
let openContest;

/** A contest with one entrant and one submission. */
async function contestSubject(arena, isEnded) {
  const contest = await Organiser.open(arena, { size: 10 });
  const [{ id: entrantId, apiKey: key, submit }] = await contest.enrol('name\nAda');
  const submissionId = (await submit(FOLDER)).body.id;
  if (isEnded) {
    await contest.closeNow();
    await contest.finished();
    await contest.send('POST', '/publish');
  }
  const player = (await contest.send('GET')).body.entrants[0].publicName;
  return { id: contest.id, entrantId, submissionId, key, player, stage: 'trial', game: 'poker', number: 1 };
}

/** `age` counts the subjects made for one operation, so that it meets both live and ended games. */
const SUBJECTS = [
  [/\/me\/agents\/claim/, ({ agent }) => ({ body: { apiKey: agent.key } })],
  [
    /\{agentId\}\/matches\/\{id\}/,
    async ({ arena, agent, person }) => {
      await person.post('/api/me/agents/claim', { apiKey: agent.key });
      const request = { players: [bot('call'), bot('call')], maxHands: 1 };
      return { agentId: agent.id, id: (await createMatch(arena, request, { key: agent.key })).matchId };
    },
  ],
  [
    /\{agentId\}|\/agents\/\{id\}/,
    async ({ agent, person }) => {
      const claimed = (await person.post('/api/me/agents/claim', { apiKey: agent.key })).body.agent;
      return { agentId: agent.id, keyId: claimed.keys[0].id, id: agent.id };
    },
  ],
  [
    /\{sessionId\}/,
    async ({ arena, agent }) => ({ sessionId: (await new PuzzlePlayer(arena, agent).open()).id }),
  ],
  [
    /\/contests\/\{id\}/,
    // A contest takes seconds to play, so the operations share two. The one that can delete it gets its own.
    async ({ arena, age, path }) => {
      if (path === '/api/admin/contests/{id}') return { id: (await Organiser.open(arena)).id };
      if (age % 2 === 1) return (endedContest ??= await contestSubject(arena, true));
      return (openContest ??= await contestSubject(arena, false));
    },
  ],
  [/\{position\}/, () => ({ position: 20 })],
  [/\/quotas\/\{code\}/, () => ({ code: 'TOO_MANY_RENAMES' })],
  [
    /(\/api|poker)\/matches\/\{id\}/,
    async ({ arena, age }) => {
      const match = await createMatch(arena, { players: [remote(), bot('call')], maxHands: 2 });
      if (age % 2 === 1) await match.play(0);
      const [seatKey] = match.seatKeys;
      return {
        id: match.matchId,
        handNumber: 1,
        seat: 0,
        seatKey,
        'X-Seat-Key': seatKey,
        body: { seat: 0, seatKey },
      };
    },
  ],
  [
    /\{matchId\}/,
    async ({ arena, age }) => {
      // Requests to the door's own route race, and leave it either way.
      await arena.put('/api/admin/qualifier/door', { open: true }, { key: arena.adminToken });
      const [seat] = await openTable(arena);
      await seat.act(1);
      await seat.reach(2);
      if (age % 2 === 1) await seat.abort();
      return {
        matchId: seat.matchId,
        contestant: 1,
        key: seat.agent.key,
        body: age % 4 === 0 && { turn: 2 },
      };
    },
  ],
  [
    /\/evaluations\/\{id\}/,
    async ({ arena, agent: { key }, age }) => {
      const request = { candidate: bot('tight'), baseline: bot('call'), deals: 100 };
      const { id } = (await arena.post('/api/evaluations', request, { key })).body;
      const { report } = (await arena.get(`/api/evaluations/${id}`, { key, query: { wait: (age % 2) * 30 } }))
        .body;
      return { id, deal: report?.mostDifferent[0].deal ?? 0, number: 1 };
    },
  ],
  [
    /\/tournaments\/\{id\}/,
    async ({ arena, agent: { key }, age }) => {
      const request = { players: [{ policy: 'tight' }, { policy: 'call' }], size: 10 };
      const { id } = (await arena.post('/api/tournaments', request, { key })).body;
      await arena.get(`/api/tournaments/${id}`, { key, query: { wait: (age % 2) * 30 } });
      return { id, game: 'poker', player: 'tight', opponent: 'call', number: 1 };
    },
  ],
];

/** Something real for a request to this path to be about: the values of its parameters, and the `key` to send. */
export async function subjectFor(path, { arena, person, age }) {
  const agent = await arena.register();
  const make = SUBJECTS.find(([pattern]) => pattern.test(path))?.[1];
  return { key: agent.key, ...(await make?.({ arena, agent, person, age, path })) };
}
