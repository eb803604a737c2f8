import { join } from 'node:path';
import { ROOT, runExample } from '../e2e/examples/run-example.js';
import { PYTHON } from './python-players.js';

export const CLIENT_FOLDER = join(ROOT, 'clients', 'python');

/** Runs Python with the client of this checkout, against one server and as one agent. */
export const runWithClient = (args, { url }, { key } = {}) =>
  runExample(PYTHON, ['-B', ...args], { PYTHONPATH: CLIENT_FOLDER, ARENA_URL: url, ARENA_API_KEY: key });

const PRELUDE = `import dataclasses, json, sys
from agent_arena import *
given, arena = json.loads(sys.argv[1]), Arena()
def show(value):
    print(json.dumps(value, default=dataclasses.asdict))
def failure_of(attempt):
    try:
        attempt()
    except Exception as error:
        return f"{type(error).__name__} {error}"
`;

/** Runs a script that has `arena`, `given` and `failure_of`, and gives what it passed to `show` at its end. */
export async function inPython(script, server, agent?, given = null) {
  const { status, stdout, stderr } = await runWithClient(
    ['-c', PRELUDE + script, JSON.stringify(given)],
    server,
    agent,
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}
