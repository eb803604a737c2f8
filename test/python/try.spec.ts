import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openingView } from '../e2e/evaluations/views.js';
import { runArena } from '../harness/command.js';
import { scratchFolder } from '../harness/deployment.js';

const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const BOT = `def cards_of(view):
    return view["holeCards"]

def decide(view):
    print("playing", view["game"])
    print(*cards_of(view))
    return {"action": "call"}
`;

test('arena try shows the prints and the move of Python, and its traceback if it fails', async () => {
  const view = openingView('poker');
  writeFileSync(join(cwd, 'bot.py'), BOT);
  writeFileSync(join(cwd, 'view.json'), JSON.stringify(view));

  expect(await runArena(['try', 'bot.py', 'view.json'], { cwd })).toEqual({
    status: 0,
    stdout: `It printed:\n  playing poker\n  ${view.holeCards.join(' ')}\nbot.py plays {"action":"call"}, which is legal.\n`,
    stderr: '',
  });

  const input = JSON.stringify(openingView('qualifier'));
  const { status, stdout } = await runArena(['try', 'bot.py', '-'], { cwd, input });
  expect(stdout).toMatch(
    /playing qualifier\n.*line 6, in decide.*line 2, in cards_of.*KeyError: 'holeCards'/s,
  );
  expect(status).toBe(1);
});
