import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TurnView } from '#libs/holdem';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';
import { useModelProvider } from '../../harness/model-provider.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch } from '../poker/driver.js';
import { openingView } from './views.js';

const arena = useSharedArena();
const provider = useModelProvider();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const GAMBLER = `export function decide(view, tools) {
  console.log(JSON.stringify([view.random, Math.random(), tools.equity(view.holeCards, view.board, 1)]));
  console.log(JSON.stringify(view));
  return { action: view.legalActions.some(({ action }) => action === 'check') ? 'check' : 'call' };
}`;
const FILES = {
  'gambler.js': GAMBLER,
  'broken.js':
    'export function decide(view) {\n  console.log("\\x1b[2Jbefore");\n  return view.nothing.here;\n}',
  'far.js': 'export const decide = () => ({ verb: "attack", args: { target: 99 } });',
  'view.json': `\uFEFF${JSON.stringify(openingView('poker'), null, 2).replaceAll('\n', '\r\n')}\r\n`,
};
beforeAll(() => Object.entries(FILES).forEach(([name, text]) => writeFileSync(join(cwd, name), text)));

const tryOut = (args, input?) => runArena(['try', ...args], { cwd, input, env: provider.settings() });

test("code that is given a replay's view and key prints and plays what it did in the match", async () => {
  const match = await createMatch(arena, {
    players: [bot('call'), { name: 'gambler', source: GAMBLER }],
    maxHands: 2,
  });
  await match.ended();
  const printed = (await match.logs(1)).logs.map(({ text }) => text);
  const { decisions } = (await arena.get(`${match.path}/hands/2/decisions`)).body;
  const { view, randomKey, action } = decisions.findLast(({ seat }) => seat === 1);
  expect(view).toEqual({ ...JSON.parse(printed.at(-1)), version: undefined, deadlineAt: undefined });

  const { status, stdout } = await tryOut(
    ['gambler.js', '-', '--json', '--random-key', randomKey],
    JSON.stringify(view),
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { game: 'poker', legal: true, action: { action }, logs: [printed.at(-2), JSON.stringify(view)] },
  ]);
});

test('code that fails shows its prints, its error and the move that the game would make', async () => {
  const { status, stdout } = await tryOut(['broken.js', 'view.json']);
  expect(stdout).toMatch(
    /^It printed:\n {2}\uFFFD\[2Jbefore\nbroken.js fails at line 3 \(error\): TypeError/,
  );
  expect(stdout).toContain('The game would play {"action":"fold"} for it.');
  expect(status).toBe(1);
});

test('an illegal answer is quoted with the rule that it breaks', async () => {
  const { status, stdout } = await tryOut(['far.js', JSON.stringify(openingView('qualifier'))]);
  expect(stdout).toContain(
    'far.js answers {"verb":"attack","args":{"target":99}}, which is illegal: The target must',
  );
  expect(status).toBe(1);
});

test('a built-in player, a program and a model can be tried too', async () => {
  provider.answer = () => ({ text: '{"action": "call"}', reasoning: 'It is cheap.' });
  const [solver, program, model] = await Promise.all([
    tryOut(['solver', JSON.stringify(openingView('puzzles'))]),
    tryOut([`cmd:read view; echo thinking; echo '{"action": "allin"}'`, 'view.json']),
    tryOut(['model:default', 'view.json']),
  ]);
  expect(solver.stdout).toMatch(/^solver plays \{"(query|answers)":.*, which is legal\.\n$/);
  expect(program).toMatchObject({ status: 0, stderr: 'thinking\n' });
  expect(program.stdout).toContain('plays {"action":"allin"}, which is legal.');
  expect(model.stdout).toMatch(
    /^The model reasoned:\n {2}It is cheap\.\n.*plays \{"action":"call"\}, which is legal/s,
  );
});

test('the reference plays at its own kind of table, and says why it refuses another', async () => {
  const view = openingView('poker') as TurnView;
  const [first, second] = view.players;
  const tryWith = (...players) => tryOut(['reference', JSON.stringify({ ...view, players })]);
  const [usual, crowded, uneven] = await Promise.all([
    tryWith(first, second),
    tryWith(first, second, { ...second, seat: 2 }),
    tryWith(first, { ...second, stack: second.stack + 100 }),
  ]);
  expect(usual.stdout).toContain('which is legal');
  expect(crowded.stderr).toBe('reference-1 plays heads-up only, and this table has 3 seats.\n');
  expect(uneven.stderr).toBe('reference-1 needs equal stacks, and this hand began with 1000 and 1100.\n');
});

test('a wrong view ends the command with its cause', async () => {
  const { status, stdout, stderr } = await tryOut(['view.json', 'gambler.js']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^gambler.js is not valid JSON: .*The player comes first, and then the view\.\n$/s);
});
