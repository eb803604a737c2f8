import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CATEGORIES, handRank } from '#libs/holdem';
import { TOOLS } from '../../libs/holdem-game/tools.js';
import { useFlakyProxies } from '../e2e/client/flaky-proxy.js';
import { bot, createMatch, handleFor, remote } from '../e2e/poker/driver.js';
import { PuzzlePlayer } from '../e2e/puzzle-chain/driver.js';
import { uniqueName } from '../harness/arena-client.js';
import { runArena } from '../harness/command.js';
import { scratchFolder } from '../harness/deployment.js';
import { useSharedArena } from '../harness/use-arena.js';
import { CLIENT_FOLDER, inPython, runWithClient } from './python-client.js';
import { PYTHON } from './python-players.js';

// starters.spec.ts plays the three loops through the flaky proxy, and after a restart.
const arena = useSharedArena();
const flakyProxy = useFlakyProxies(arena);
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

/** It fails unless it is given what hosted code is, and its answers are as loose as hosted code's may be. */
const PLAYER = {
  'main.py': `import counting
FIELDS = {"poker": "seat holeCards legalActions", "qualifier": "contestant_id turn observation", "puzzles": "level queries"}
assert open("note.txt").read() == "mine"

def decide(view, tools):
    counting.decisions += 1
    tools.memory["decisions"] = tools.memory.get("decisions", 0) + 1
    assert counting.decisions == tools.memory["decisions"] and 0 <= view["random"] < 1
    assert set(FIELDS[view["game"]].split()) <= set(view)
    try:
        tools.llm("Hello")
        raise SystemExit("There is no model.")
    except Exception:
        pass
    if view["game"] == "puzzles":
        assert len(view["queries"]) == counting.decisions - 1
        query = [float(view["level"]["io"]["input"]["minValue"])] * view["level"]["io"]["input"]["maxItems"]
        return {"query": query, "answers": None} if view["queriesLeft"] else {"answers": [[] for _ in view["challengeInputs"]]}
    if view["game"] == "qualifier":
        return {"verb": "guard", "args": None, "mood": object()}
    assert tools.handRank(view["holeCards"]) == tools.hand_rank(cards=view["holeCards"])
    if counting.decisions == 1:
        assert tools.equity(view["holeCards"]) == tools.equity(hole_cards=view["holeCards"], board=[], opponents=1)
    return {"action": "check" if view["legalActions"][0]["action"] == "check" else "call", "amount": -1}
`,
  'counting.py': 'decisions = 0\n',
  'note.txt': 'mine',
};
const player = join(folder, 'player');
mkdirSync(player);
for (const [name, text] of Object.entries(PLAYER)) writeFileSync(join(player, name), text);

const READ_FRAMES = `
tournament = fetch_tournament(arena, given["id"]) if "id" in given else read_tournament(given["folder"])
show({
    "standings": tournament.standings[["game", "player", "score"]].values.tolist(),
    "means": tournament.observations.groupby(["game", "player"]).score.mean().reset_index().values.tolist(),
    "pairs": tournament.pairs[["game", "a", "b", "verdict"]].values.tolist(),
    "calls": len(tournament.transcripts),
})`;

function expectFramesOf({ games, overall }, frames) {
  const rankings = Object.entries({ ...games, ...(overall && { overall }) });
  const scores = rankings.flatMap(([game, { standings }]) =>
    standings.map(({ player, score }) => [game, player, expect.closeTo(score, 2)]),
  );
  const inGames = scores.filter(([game]) => game !== 'overall');
  expect(frames).toEqual({
    standings: scores,
    means: expect.arrayContaining(inGames),
    pairs: rankings.flatMap(([game, { pairs }]) => pairs.map(({ a, b, verdict }) => [game, a, b, verdict])),
    calls: 0,
  });
  expect(frames.means).toHaveLength(inGames.length);
}

describe('one player', () => {
  it.concurrent.each([
    ['poker', '10'],
    ['qualifier puzzles', '2'],
  ])('plays %s when it is hosted, and its tournament is read as data frames', async (names, size) => {
    const games = names.split(' ').flatMap((game) => ['--game', game]);
    const out = join(folder, names);
    const args = [
      'tournament',
      `007=${player}`,
      'random',
      ...games,
      '--size',
      size,
      '--seed',
      'a',
      '--out',
      out,
    ];
    const { stdout, stderr } = await runArena([...args, '--json'], { env: { PYTHON } });
    const results = JSON.parse(stdout || stderr);
    for (const { standings } of Object.values(results.games))
      expect(standings).toContainEqual(expect.objectContaining({ player: '007', faults: 0 }));
    expectFramesOf(results, await inPython(READ_FRAMES, arena, undefined, { folder: out }));
  });

  it.concurrent.each([
    ['poker', ['--against', 'call', '--against', 'call', '--hands', '2'], /^(won|lost) \d+ chips in 2 hands/],
    ['qualifier', [], /^placed [1-8] of 8/],
    // Its one query is free when it is repeated, and it starts afresh in each of the three sessions.
    ['puzzles', [], /^solved 0 levels with 3 queries; stuck on level 1/],
  ])('plays %s remotely', async (game, options, outcome) => {
    const command = ['-m', 'agent_arena', game, player, ...options];
    expect(await runWithClient(command, arena, await arena.register())).toEqual({
      status: 0,
      stdout: expect.stringMatching(outcome),
      stderr: '',
    });
  });
});

test.concurrent('a zip, or a folder with one script of any name, plays as an upload does', async () => {
  const script = `
import pathlib, shutil
top = pathlib.Path(given["folder"], "lone")
(top / "mine" / "venv").mkdir(parents=True)
(top / "mine" / "venv" / "other.py").touch()
(top / ".DS_Store").touch()
(top / "mine" / "move.txt").write_text("fold")
(top / "mine" / "bot.py").write_text('def decide(view): return {"action": open("move.txt").read()}')
zips = [shutil.make_archive(f"{top}-{index}", "zip", path) for index, path in enumerate((top, given["player"]))]
hands = [play_poker(arena, path, ["call"], terms={"maxHands": 2}).match["handsPlayed"] for path in (top, *zips)]
(top / "mine" / "second.py").touch()
show([hands, failure_of(lambda: play_poker(arena, top))])`;
  expect(await inPython(script, arena, await arena.register(), { folder, player })).toEqual([
    [2, 2, 2],
    expect.stringMatching(/^PlayerError .* with main.py or only one script/),
  ]);
});

test.concurrent("a tournament is fetched from an arena, with its players' own names", async () => {
  const agent = await arena.register();
  const players = [bot('tight'), { name: '=1+1', policy: 'call' }, { name: "'quoted", policy: 'fold' }];
  const { id } = (await arena.post('/api/tournaments', { players, size: 10 }, agent)).body;
  const frames = await inPython(READ_FRAMES, arena, agent, { id });
  expectFramesOf((await arena.get(`/api/tournaments/${id}`, agent)).body.results, frames);
});

test.concurrent("the tools give the arena's own ranks, equities and refusals", async () => {
  const wrong = [[['As']], [['As', 'As']], [['As', 'K']], [['As', 'Kd'], ['2c']], [['As', 'Kd'], [], 9]];
  const spots = [
    [['As', 'Ah'], [], 1],
    [['7c', '2d'], ['Ks', 'Qs', '7h'], 3],
    [['2c', '3d'], ['As', 'Ks', 'Qs', 'Js', 'Ts'], 2],
  ];
  const script = `
import random
random.seed(1)
tools, deck = Tools(), [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
# Short decks make the rare hands common.
hands = [random.sample(cards, size) for cards in (deck, deck[:16] + deck[-4:], deck[::2]) for size in (1, 2, 5, 6, 7, 7) * 200]
tools.start_decision(0.5)
show({
    "ranked": [[hand, tools.hand_rank(hand)] for hand in hands],
    "equities": [tools.equity(*spot) for spot in given["spots"]],
    "refusals": [failure_of(lambda: tools.equity(*spot)) for spot in given["wrong"]],
})`;
  const { ranked, equities, refusals } = await inPython(script, arena, undefined, { spots, wrong });
  expect(ranked).toEqual(ranked.map(([hand]) => [hand, handRank(hand)]));
  expect(new Set(ranked.map(([, { category }]) => category))).toEqual(new Set(CATEGORIES));
  const hosted = (spot) => TOOLS.equity.use(spot, [1, 2, 3, 4]);
  expect(equities).toEqual(spots.map((spot) => expect.closeTo(hosted(spot).value, 1)));
  expect(refusals).toEqual(wrong.map((spot) => `TypeError ${hosted(spot).error}`));
});

test.concurrent('a request is repeated with one Idempotency-Key, until its time is up', async () => {
  const mishaps = ['lose-answer', 'cut-answer', 'silence'];
  const always = { '/api/agent': 503, '/api/chain': 'lose-request' };
  const proxy = await flakyProxy(({ path }) => always[path] ?? mishaps.shift());
  proxy.retryAfter = 3600;
  const script = `
retries = []
arena = Arena(timeout_seconds=1, on_retry=retries.append)
arena.register(given)
arena.timeout_seconds = 60
turned_away = failure_of(lambda: arena.get("/api/agent"))
impatient = Arena(retry_seconds=0.2)
show([arena.api_key, {retry.path for retry in retries} == {"/api/agents"}, turned_away, failure_of(lambda: impatient.get("/api/chain"))])`;
  const name = uniqueName();
  const [key, ...outcomes] = await inPython(script, proxy, undefined, name);
  expect((await arena.get('/api/agent', { key })).body.agent.name).toBe(name);
  expect(proxy.sentTo('/api/agents').length).toBeGreaterThanOrEqual(4);
  expect(outcomes).toEqual([
    true,
    expect.stringMatching(/^ArenaError UNEXPECTED_ANSWER: .* 503 /),
    expect.stringMatching(/^NoAnswer /),
  ]);
});

test.concurrent('a loop stops at a refusal or at what is no answer, and names the cause', async () => {
  const script = `
show([failure_of(attempt) for attempt in (
    lambda: play_poker(arena, lambda view: {"action": "raise", "amount": 1}, ["call"]),
    lambda: play_poker(arena, lambda view: "fold"),
    lambda: play_qualifier(arena, lambda view: {"verb": "eat"}),
    lambda: play_puzzles(arena, lambda view: {"answers": [[1]]}),
    lambda: play_puzzles(arena, lambda view: {"query": view["challengeInputs"][0]}),
    lambda: play_puzzles(arena, lambda view: {}),
    lambda: play_puzzles(arena, given + "/note.txt"),
    lambda: play_puzzles(arena, given + "/counting.py"),
    lambda: read_tournament(given),
    lambda: arena.get(arena.url + "/api/agent"),
)])`;
  expect(await inPython(script, arena, await arena.register(), player)).toEqual(
    [
      'ArenaError ILLEGAL_ACTION: The smallest raise is to 40.',
      'PlayerError decide must return a dict, and returned str.',
      'ArenaError ACTION_REJECTED: This contestant carries no such item.',
      'ArenaError WRONG_ANSWER_COUNT',
      'ArenaError CHALLENGE_INPUT_NOT_QUERYABLE',
      'PlayerError decide must give exactly one',
      'is neither a Python file nor a folder',
      'must define decide',
      'has no results.json',
      'ValueError Give a path',
    ].map((cause) => expect.stringContaining(cause)),
  );
});

test.concurrent(
  'a seat is played by its key, with a model, and a raise that nobody can call is a call',
  async () => {
    const match = await createMatch(arena, {
      players: [remote(), remote()],
      maxHands: 1,
      scenario: { stacks: [100, 1000], button: 0 },
    });
    await match.act(0, { action: 'allin' });
    const script = `
def decide(view, tools):
    assert set(PokerView.__annotations__) <= set(view)
    return {"action": tools.llm("What now?"), "amount": 500}
show(play_poker_seat(arena, decide, given["matchId"], 1, seat_key=given["seatKeys"][1], llm=lambda prompt: "raise"))`;
    const { matchId, seatKeys } = match;
    const { net } = await inPython(script, arena, undefined, { matchId, seatKeys });
    const { hands, standings } = await match.replay();
    expect([hands[0].actions[1].action, net]).toEqual(['call', standings[1].net]);
  },
);

test.concurrent('an expired session counts as a try', async () => {
  const { agent } = await PuzzlePlayer.join(arena);
  const script = `
def decide(view):
    assert set(PuzzleView.__annotations__) == set(view)
    if given:
        arena.post(given.pop())
    return {"answers": [[] for _ in view["challengeInputs"]]}
show(play_puzzles(arena, decide, max_tries=2))`;
  expect(await inPython(script, arena, agent, ['/api/sessions'])).toMatchObject([
    { status: 'expired' },
    { status: 'failed' },
  ]);
});

test.concurrent(
  "the ladder's queue survives lost answers, and gives the same seat after a crash",
  async () => {
    const mishaps = ['lose-answer', 503];
    const [agent, proxy] = await Promise.all([arena.register(), flakyProxy(() => mishaps.shift())]);
    const script = `
seen = []
def decide(view):
    seen.append(view["matchId"])
    return 1 / 0 if len(seen) == 2 else {"action": "fold"}
show([failure_of(lambda: play_rated_poker(arena, decide)), play_rated_poker(arena, decide), list(set(seen))])`;
    const [crash, { match, seat, net }, seen] = await inPython(script, proxy, agent);
    expect([crash, seen]).toEqual([expect.stringContaining('ZeroDivisionError'), [match.matchId]]);
    expect(match).toMatchObject({ rated: true, status: 'finished', handsPlayed: 120 });
    expect((await handleFor(arena, match).replay()).standings[seat].net).toBe(net);
  },
);

test('it installs from its path and from a git URL', () => {
  const repository = join(folder, 'repository');
  cpSync(CLIENT_FOLDER, join(repository, 'clients', 'python'), { recursive: true });
  const git = (...args) => execFileSync('git', ['-C', repository, ...args], { stdio: 'pipe' });
  git('init');
  git('add', '.');
  git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@arena.test',
    'commit',
    '--no-gpg-sign',
    '-m',
    'The client',
  );

  const sources = [CLIENT_FOLDER, `git+${pathToFileURL(repository)}#subdirectory=clients/python`];
  for (const [index, source] of sources.entries()) {
    const cwd = join(folder, `installed-${index}`);
    // The interpreter has the dependencies already, so nothing is downloaded.
    const offline = ['--no-index', '--no-deps', '--no-build-isolation', '--disable-pip-version-check'];
    execFileSync(PYTHON, ['-m', 'pip', 'install', ...offline, '--target', cwd, source], { stdio: 'pipe' });
    expect(execFileSync(PYTHON, ['-m', 'agent_arena', '--help'], { cwd, encoding: 'utf8' })).toContain(
      'puzzles',
    );
    expect(existsSync(join(cwd, 'agent_arena', 'py.typed'))).toBe(true);
  }
});
