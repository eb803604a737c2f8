import { ArenaError, createArenaClient, playPoker, playPuzzles, playQualifier } from '#libs/client';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, checkOrCall, createMatch, handleFor, remote } from '../poker/driver.js';
import { PuzzlePlayer, queryableInputs } from '../puzzle-chain/driver.js';
import { GUARD, openTable, Seat } from '../qualifier/driver.js';
import { useFlakyProxies } from './flaky-proxy.js';

const arena = useSharedArena();
const flakyProxy = useFlakyProxies(arena);

const clientOf = ({ key }, { url } = arena) => createArenaClient({ url, apiKey: key });
const listOf = async (path, { key }) => (await arena.get(path, { key })).body;
const TABLE = { table: { turn_deadline_seconds: 600, seed: 'client' } };

class Crash extends Error {}

/** Works like `decide`, until it throws in place of its decision number `fatal`. */
function crashingAt(fatal, decide) {
  let decisions = 0;
  return (turn) => {
    if (++decisions === fatal) throw new Crash();
    return decide(turn);
  };
}

describe('when every other request is lost, cut off or turned away', () => {
  it.concurrent('poker plays each decision once, in one match', async () => {
    const [agent, proxy] = await Promise.all([arena.register(), flakyProxy()]);
    const decided = [];
    const { match, net } = await playPoker(clientOf(agent, proxy), {
      match: { opponents: [bot('call')], maxHands: 4, startingStack: 100_000 },
      // No two raises are alike, so one that was played twice or not at all would show.
      decide({ legalActions }) {
        const { action, min } = legalActions.find((legal) => legal.min);
        decided.push({ action, amount: min + decided.length });
        return decided.at(-1);
      },
    });

    const { hands, standings } = await handleFor(arena, match).replay();
    expect(hands.flatMap(({ actions }) => actions.filter(({ seat }) => seat === 0))).toMatchObject(decided);
    expect(decided).toHaveLength(16);
    expect(net).toBe(standings[0].net);
    expect(proxy.sentTo('/act').filter(({ status }) => status === 409).length).toBeGreaterThan(5);
    expect(proxy.sentTo('/api/matches').map(({ status }) => status)).toEqual([201, 201]);
    expect((await listOf('/api/matches?mine=true', agent)).matches).toHaveLength(1);
  });

  it.concurrent('the Qualifier plays each turn once, in one match', async () => {
    const [agent, proxy] = await Promise.all([arena.register(), flakyProxy()]);
    const diaries = [];
    const { matchId, contestant, place } = await playQualifier(clientOf(agent, proxy), {
      match: TABLE,
      decide({ turn }) {
        diaries.push(`Decision ${diaries.length + 1}, on turn ${turn}.`);
        return { ...GUARD, diary: diaries.at(-1) };
      },
    });

    const seat = new Seat(arena, agent, matchId, contestant);
    expect((await seat.plays()).map(({ diary }) => diary)).toEqual(diaries);
    expect(proxy.sentTo('/actions').filter(({ status }) => status === 409).length).toBeGreaterThan(2);
    expect((await listOf('/api/qualifier/seats', agent)).seats).toMatchObject([{ match_id: matchId, place }]);
  });

  it.concurrent('a puzzle costs no extra query or session, and its verdict is known', async () => {
    const [player, proxy] = await Promise.all([PuzzlePlayer.join(arena), flakyProxy()]);
    let sessions = 0;
    const attempts = await playPuzzles(clientOf(player.agent, proxy), {
      maxLevels: 2,
      async solve(puzzle) {
        for (const input of queryableInputs(puzzle, 2)) await puzzle.query(input);
        expect(await player.current()).toMatchObject({ queries: puzzle.queries, queryBudget: { used: 2 } });
        const answers = await player.answersTo({ ...puzzle, position: puzzle.level.position });
        return ++sessions === 2 ? answers.map(() => [987_654]) : answers;
      },
    });

    expect(attempts).toEqual([
      { position: 1, status: 'solved', queriesUsed: 2 },
      { position: 2, status: 'failed', queriesUsed: 2 },
      { position: 2, status: 'solved', queriesUsed: 2 },
    ]);
    expect(proxy.sentTo('/submit').map(({ status }) => status)).toEqual([200, 409, 200, 409, 200, 409]);
    const opened = await arena.sql('SELECT FROM puzzle_sessions WHERE agent_id = $1', [player.agent.id]);
    expect(opened).toHaveLength(3);
  });
});

describe('an agent that restarts with only its key', () => {
  it('goes on with its poker match, unless it asks for a new one', async () => {
    const agent = await arena.register();
    const match = { opponents: [bot('call')], maxHands: 2 };
    await expect(playPoker(clientOf(agent), { match, decide: crashingAt(6, checkOrCall) })).rejects.toThrow(
      Crash,
    );
    const [{ matchId }] = (await listOf('/api/matches?mine=true', agent)).matches;

    const fresh = await playPoker(clientOf(agent), { match, decide: checkOrCall, resume: false });
    expect(fresh.match.matchId).not.toBe(matchId);
    const decide = jest.fn(checkOrCall);
    expect((await playPoker(clientOf(agent), { match, decide })).match).toMatchObject({
      matchId,
      status: 'finished',
    });
    expect(decide).toHaveBeenCalledTimes(3);
  });

  it('goes on with its Qualifier match', async () => {
    const agent = await arena.register();
    const crashing = playQualifier(clientOf(agent), { match: TABLE, decide: crashingAt(3, () => GUARD) });
    await expect(crashing).rejects.toThrow(Crash);

    const decide = jest.fn(() => GUARD);
    await playQualifier(clientOf(agent), { match: TABLE, decide });
    expect(decide.mock.calls[0][0].turn).toBe(3);
    expect((await listOf('/api/qualifier/seats', agent)).seats).toHaveLength(1);
  });

  it('leaves a practice table alone if it asks for the lobby', async () => {
    const agent = await arena.register();
    const crash = (match) =>
      expect(playQualifier(clientOf(agent), { match, decide: crashingAt(1, () => GUARD) })).rejects.toThrow(
        Crash,
      );
    for (const match of [TABLE, { lobby: {} }, { lobby: {} }]) await crash(match);
    const { seats } = await listOf('/api/qualifier/seats', agent);
    expect(seats.map((seat) => seat.from_lobby)).toEqual([true, false]);
  });

  it('goes on with its puzzle session, and has the answers that it paid for', async () => {
    const player = await PuzzlePlayer.join(arena);
    const session = await player.open();
    const [input] = queryableInputs(session, 1);
    const { output } = (await player.query(session, input)).body;

    const solve = jest.fn(() => player.answersTo(session));
    const attempts = await playPuzzles(clientOf(player.agent), { solve, maxLevels: 1 });
    expect(solve.mock.calls[0][0]).toMatchObject({
      queries: [{ input, output }],
      queriesLeft: session.queryBudget.limit - 1,
    });
    expect(attempts).toEqual([{ position: 1, status: 'solved', queriesUsed: 1 }]);
  });
});

describe('poker', () => {
  it('seats two loops at one table by their seat keys, with no API key', async () => {
    const { matchId, seatKeys } = await createMatch(arena, { players: [remote(), remote()], maxHands: 2 });
    const [one, other] = await Promise.all(
      seatKeys.map((seatKey, seat) =>
        playPoker(clientOf({}), { match: { matchId, seat, seatKey }, decide: checkOrCall }),
      ),
    );
    expect([one.match.handsPlayed, one.net + other.net]).toEqual([2, 0]);
  });

  it('drops a decision that the clock has overtaken', async () => {
    const match = await createMatch(arena, {
      players: [remote(), bot('call')],
      maxHands: 1,
      actionTimeoutSeconds: 0.1,
    });
    const result = await playPoker(clientOf({}), {
      match: { matchId: match.matchId, seat: 0, seatKey: match.seatKeys[0] },
      decide: () => match.ended().then(() => ({ action: 'allin' })),
    });
    expect(result.net).toBe(-10);
  });
});

describe('a loop stops', () => {
  it("at a refusal, with the arena's reason in each game's error shape", async () => {
    const client = clientOf(await arena.register());
    const failures = await Promise.all(
      [
        playPoker(client, {
          match: { opponents: [bot('call')] },
          decide: () => ({ action: 'raise', amount: 1 }),
        }),
        playQualifier(client, { match: TABLE, decide: () => ({ ...GUARD, verb: 'eat' }) }),
        playQualifier(client, { match: { matchId: crypto.randomUUID() }, decide: () => GUARD }),
        playPuzzles(client, { solve: () => [[1]] }),
      ].map((playing) => playing.catch((error) => error)),
    );
    expect(failures.every((failure) => failure instanceof ArenaError)).toBe(true);
    expect(failures.map(({ status, code, message }) => `${status} ${code} ${message}`)).toEqual([
      '400 ILLEGAL_ACTION The smallest raise is to 40.',
      '422 ACTION_REJECTED This contestant carries no such item.',
      expect.stringMatching(/^404 NO_SUCH_MATCH No match/),
      expect.stringMatching(/^400 WRONG_ANSWER_COUNT Send/),
    ]);
  });

  it('when its signal is aborted during a wait', async () => {
    const [seat] = await openTable(arena, { entrants: 2 });
    const stop = new AbortController();
    let polls = 0;
    const proxy = await flakyProxy(
      ({ method }) => void (method === 'GET' && ++polls === 2 && stop.abort(new Crash())),
    );
    const options = { match: { matchId: seat.matchId }, decide: () => GUARD, signal: stop.signal };
    await expect(playQualifier(clientOf(seat.agent, proxy), options)).rejects.toThrow(Crash);
    await seat.abort();
    expect(await playQualifier(clientOf(seat.agent), { ...options, signal: undefined })).toMatchObject({
      place: null,
    });
  });

  it('after maxTries sessions without a solve, of which an expired one is one', async () => {
    const player = await PuzzlePlayer.join(arena);
    let sessions = 0;
    async function solve({ challengeInputs }) {
      if (++sessions === 1) await player.open();
      return challengeInputs.map(() => []);
    }
    const attempts = await playPuzzles(clientOf(player.agent), { solve, maxTries: 2 });
    expect(attempts.map(({ status }) => status)).toEqual(['expired', 'failed']);
  });
});
