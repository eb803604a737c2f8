import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { termsWith, TURN } from '../../libs/sandbox/test/sandboxes.js';
import { scratchFolder } from '../harness/deployment.js';
import { eventually } from '../harness/processes.js';
import { filesOf, playerThat, PYTHON } from './python-players.js';

const NOBODY = 65534;
const SECRET = 'kept-outside';

/** Root's own Python may be closed to others. An ordinary user can run the tests only as that user. */
const ACCOUNTS =
  process.getuid() === 0
    ? [
        ['root', PYTHON, null],
        ['an ordinary user', '/usr/bin/python3', NOBODY],
      ]
    : [['an ordinary user', PYTHON, null]];

/** Each player decides twice, and behaves the second time. A neighbour counts its decisions meanwhile. */
const HOST = `
  import { preparePython, PythonSandbox } from '#libs/sandbox';
  const { command, user, players, neighbour, terms, turn, isTrusted } = JSON.parse(process.argv[1]);
  const python = await preparePython(command, { isTrusted });
  if (user) process.setgroups([]), process.setgid(user), process.setuid(user);
  const honest = new PythonSandbox(neighbour, terms, python);
  const play = async ([name, { files, runningMs }]) => {
    const sandbox = new PythonSandbox(files, terms, python);
    const first = await sandbox.run({ ...turn, runningMs, view: { tries: true } });
    const second = await sandbox.run({ ...turn, view: { tries: false } });
    await sandbox.close();
    return [name, { ...first.outcome, logs: first.logs, afterwards: second.outcome.type }];
  };
  let results, counted, asked = 0;
  Promise.all(Object.entries(players).map(play)).then((all) => (results = Object.fromEntries(all)));
  for (; !results; asked++) {
    counted = (await honest.run(turn)).outcome.answer?.value;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await honest.close();
  console.log(JSON.stringify({ results, counted, asked }));`;

const LOOP = 'end = time.time() + 60\nwhile time.time() < end: pass';

/** Each stops by itself if the sandbox does not stop it. The last item is a short allowance in milliseconds. */
const EXCESSES = {
  loops: [LOOP, 'timeout', '', 100],
  'loops on another thread': [
    `thread = threading.Thread(target=exec, args=(${JSON.stringify(LOOP)}, globals()))\nthread.start()\nthread.join()`,
    'timeout',
    '',
    100,
  ],
  'loops through a tool': [
    'for _ in range(10**6):\n    try: tools.llm("a")\n    except Exception: pass',
    'timeout',
    '',
    100,
  ],
  sleeps: ['time.sleep(60)', 'timeout', 'slept', 100],
  forks: ['if os.fork() == 0: os._exit(0)', 'error', 'PermissionError'],
  'starts a program': [
    'import subprocess\nsubprocess.run([sys.executable, "-c", "pass"])',
    'error',
    'PermissionError',
  ],
  // The kernel refuses an ordinary user's thread, and the arena ends root's player.
  'starts many threads': [
    'threading.stack_size(2**16)\nfor _ in range(40): threading.Thread(target=time.sleep, args=(3,)).start()\ntime.sleep(3)',
    /error|crash/,
    'thread',
  ],
  'takes a gigabyte': ['bytes(2**30)', 'memory', '512 MB'],
  'keeps all its memory': [
    'kept.extend([None] * 20_000)\nindex = 0\nfor size in (2**22, 2**16, 2**9, 2**5):\n    try:\n        for _ in range(250 if size > 2**16 else 5000):\n            kept[index] = bytes(size)\n            index += 1\n    except MemoryError: pass\nbytes(2**22)',
    'memory',
    '512 MB',
  ],
  'lifts its limits': [
    'import resource\nresource.setrlimit(resource.RLIMIT_AS, (-1, -1))',
    'error',
    'not allowed',
  ],
  'fills its folder': [
    'for name in range(80):\n    with open(f"/tmp/{name}", "wb") as file: file.write(bytes(2**20))',
    'error',
    'No space left',
  ],
  'makes many files': [
    'for name in range(12_000): open(f"/tmp/{name}", "w").close()\ntime.sleep(3)',
    'crash',
    '10000 files',
  ],
  'writes megabytes past print': [
    'for _ in range(2000): os.write(1, b"x" * 9999 + b"\\n")',
    'error',
    /Broken pipe|reset/,
  ],
  "writes to the arena's channel": [
    'tools._channel.outgoing.write(b"x" * 2**20)\ntime.sleep(3)',
    'crash',
    'channel',
  ],
};

const playerOf = (body, runningMs = 10_000) => ({
  runningMs,
  files: filesOf({
    'main.py': `import os, sys, threading, time\nkept = []\n${playerThat(`if not view["tries"]: return {}\n${body}`)}`,
  }),
});

function processesThatName(text) {
  const names = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text);
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').filter(Number).filter(names);
}

describe.each(ACCOUNTS)('Python from a virtual environment in a home folder, as %s,', (_, base, user) => {
  const home = scratchFolder();
  const [environment, secretFile, socketFile] = ['.venv', '.env', 'socket'].map((name) => join(home, name));
  const command = join(environment, 'bin', 'python');
  const servers = [createServer(), createServer()];
  let connections = 0;
  let reaches, isolated, trusted;

  const hostArguments = (players, more = {}) => {
    const neighbour = filesOf({
      'main.py':
        'import itertools\ncount = itertools.count(1)\ndef decide(view): return {"value": next(count)}',
    });
    return [
      '--input-type=module',
      '-e',
      HOST,
      JSON.stringify({ command, user, players, neighbour, terms: termsWith(), turn: TURN, ...more }),
    ];
  };
  const env = { PATH: process.env.PATH, HOME: home, SECRET };
  const play = async (...order) =>
    JSON.parse((await promisify(execFile)(process.execPath, hostArguments(...order), { env })).stdout);
  const playersOf = (bodies) =>
    Object.fromEntries(Object.entries(bodies).map(([name, body]) => [name, playerOf(body)]));

  beforeAll(async () => {
    execFileSync(base, ['-m', 'venv', '--without-pip', environment]);
    const packages = execFileSync(command, ['-c', 'import site; print(site.getsitepackages()[0])'], {
      encoding: 'utf8',
    }).trim();
    writeFileSync(join(packages, 'installed.py'), 'NAME = "installed"');
    writeFileSync(secretFile, SECRET);
    for (const server of servers) server.on('connection', (socket) => (connections++, socket.destroy()));
    await Promise.all([
      once(servers[0].listen(0, '127.0.0.1'), 'listening'),
      once(servers[1].listen(socketFile), 'listening'),
    ]);
    for (const path of [packages, socketFile]) chmodSync(path, 0o777);
    reaches = playersOf({
      'read a file': `print(open("${secretFile}").read())`,
      'reach a server': `import socket\nsocket.create_connection(("127.0.0.1", ${servers[0].address().port}), 5)`,
      "reach a server's socket file": `import socket\nsocket.socket(socket.AF_UNIX).connect("${socketFile}")`,
      'see a variable': 'print(os.environ["SECRET"])',
      "read its host's variables": 'assert "SECRET=" in open(f"/proc/{os.getppid()}/environ").read()',
      'change its packages': `open("${packages}/planted.py", "w").close()`,
      "change a file's rights":
        'open("own", "w").close()\nos.chmod("own", 0o700)\nassert os.stat("own").st_mode & 0o777 == 0o700',
    });
    const excesses = Object.entries(EXCESSES).map(([name, [body, , , runningMs]]) => [
      name,
      playerOf(body, runningMs),
    ]);
    isolated = await play({
      ...reaches,
      ...Object.fromEntries(excesses),
      imports: playerOf('import installed\nprint(installed.NAME)'),
    });
    isolated.traces = [connections, existsSync(join(packages, 'planted.py')), processesThatName(environment)];
    trusted = await play(reaches, { isTrusted: true, user: null });
  });

  afterAll(() => {
    for (const server of servers) server.close();
    rmSync(home, { recursive: true });
  });

  it("has that environment's packages", () => expect(isolated.results.imports.logs).toEqual(['installed']));

  it('can do outside none of the things that trusted code can', () => {
    const outcomesIn = ({ results }) =>
      Object.keys(reaches).map((name) => [name, results[name].fault?.kind ?? 'done']);
    expect(outcomesIn(trusted)).toEqual(Object.keys(reaches).map((name) => [name, 'done']));
    expect(outcomesIn(isolated)).toEqual(Object.keys(reaches).map((name) => [name, 'error']));
    expect(JSON.stringify(isolated)).not.toContain(SECRET);
  });

  it.each(Object.entries(EXCESSES))('loses only its own decision when it %s', (name, [, kind, cause]) => {
    const { fault, logs, afterwards } = isolated.results[name];
    expect({ ...fault, afterwards }).toMatchObject({
      kind: expect.stringMatching(kind),
      message: expect.stringMatching(cause),
      afterwards: 'answered',
    });
    expect(logs.length).toBeLessThanOrEqual(TURN.logLines);
  });

  it('costs its neighbour no decision, and leaves no connection, file or process behind', () => {
    expect(isolated.counted).toBe(isolated.asked);
    expect(isolated.traces).toEqual([0, false, []]);
  });

  it('ends when its host is killed', async () => {
    const host = spawn(process.execPath, hostArguments({ sleeps: playerOf('time.sleep(60)', 60_000) }), {
      env,
      stdio: 'ignore',
    });
    // The player and its neighbour must have started: bubblewrap, killed as it sets up, can leave an idle copy of itself.
    const isInterpreter = (pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(command);
    await eventually(() => processesThatName(environment).filter(isInterpreter).length === 2).finally(() =>
      host.kill('SIGKILL'),
    );
    await eventually(() => processesThatName(environment).length === 0, { seconds: 10 });
  });
});
