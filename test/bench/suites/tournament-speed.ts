import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { playEpisode } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { openPlayer } from '#libs/players';
import { DEFAULT_AGENT_LIMITS, preparePython, pythonFilesOf } from '#libs/sandbox';
import { ARENA_COMMAND, BARE_ENVIRONMENT, scratchFolder } from '../../harness/deployment.js';
import { checkOrCall, ModelProvider, PROVIDER_KEY } from '../../harness/model-provider.js';
import { botOf } from '../poker-bots.js';
import { atLeast, atMost, printTable, whole } from '../report.js';

const CONCURRENCY = 16;
const BOTS = Number(process.env.BENCH_BOTS ?? 30);
const PEERS = fileURLToPath(new URL('../peers/', import.meta.url));

const cwd = scratchFolder();
const provider = await new ModelProvider().start();
const env = {
  ...BARE_ENVIRONMENT,
  ...provider.settings(),
  HOME: cwd,
  PYTHON: process.env.PYTHON,
  LOCAL_BASE_URL: provider.baseUrl,
  LOCAL_API_KEY: PROVIDER_KEY,
};

/** The processor time of this process's ended children and theirs. Linux only. */
const childrenMs = () =>
  10 *
  readFileSync('/proc/self/stat', 'utf8')
    .split(') ')
    .at(-1)
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + Number(ticks), 0);

async function measure(command, args) {
  provider.requests = [];
  const [startedAt, msBefore] = [performance.now(), childrenMs()];
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let [peakKb, complaint] = [0, ''];
  child.stderr.on('data', (text) => (complaint += text));
  const watching = setInterval(() => {
    const status = existsSync(`/proc/${child.pid}/status`)
      ? readFileSync(`/proc/${child.pid}/status`, 'utf8')
      : '';
    peakKb = Number(/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? peakKb);
  }, 50);
  const [status] = await once(child, 'exit');
  clearInterval(watching);
  if (status !== 0) throw new Error(complaint);
  return {
    seconds: (performance.now() - startedAt) / 1000,
    ms: childrenMs() - msBefore,
    calls: provider.requests.length,
    megabytes: peakKb / 1024,
  };
}

const tournament = (out, ...args) =>
  measure(process.execPath, [ARENA_COMMAND, 'tournament', ...args, '--seed', 'bench', '--out', out]);
const withModel = (out, size) =>
  tournament(out, 'model:m', 'call', '--size', String(size), '--concurrency', String(CONCURRENCY));

/** The difference between a long run and a short one leaves out each program's start. */
async function costOfACall() {
  const python = join(PEERS, '.inspect/bin/python');
  if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', join(PEERS, '.inspect')]);
  execFileSync(python, ['-m', 'pip', 'install', '-q', 'inspect-ai', 'openai'], { stdio: 'ignore' });
  const inspect = (count) =>
    measure(python, [
      join(PEERS, 'inspect_task.py'),
      'long/transcripts.jsonl',
      String(count),
      String(CONCURRENCY),
    ]);
  const each = (short, long) => (long.ms - short.ms) / (long.calls - short.calls);
  const ours = each(await withModel('short', 50), await withModel('long', 500));
  const theirs = each(await inspect(50), await inspect(650));
  const ratio = ours / theirs;
  return {
    'ms of processor for a call': ours.toFixed(2),
    'Inspect AI': theirs.toFixed(2),
    ratio: ratio.toFixed(2),
    target: atMost(ratio, 0.33),
  };
}

async function callsInFlight() {
  let [firstAt, lastAt, busyMs] = [Infinity, 0, 0];
  provider.answer = async (request) => {
    const askedAt = performance.now();
    await sleep(200);
    [firstAt, lastAt] = [Math.min(firstAt, askedAt), performance.now()];
    busyMs += lastAt - askedAt;
    return checkOrCall(request);
  };
  const { calls } = await withModel('slow', 200);
  const share = busyMs / (lastAt - firstAt) / CONCURRENCY;
  return {
    'calls of 200 ms': calls,
    [`share of ${CONCURRENCY} in flight`]: share.toFixed(2),
    target: atLeast(share, 0.9),
  };
}

/** The milliseconds of one decision in a process that is already running, with nothing scored or stored. */
async function timeOfADecision() {
  const terms = {
    limits: DEFAULT_AGENT_LIMITS,
    python: await preparePython(process.env.PYTHON),
    offersModels: false,
  };
  const players = [0, 1].map((seat) =>
    openPlayer(poker, { files: pythonFilesOf([['main.py', Buffer.from(botOf(seat))]]) }, terms, { seat }),
  );
  const kept = players.map((player) => ({ decide: (...turn) => player.decide(...turn) }));
  const play = (seed) =>
    playEpisode(
      poker,
      {
        seed,
        rulesVersion: poker.rulesVersion,
        settings: poker.defaultSettings,
        seats: 2,
        first: 1,
        count: 250,
      },
      kept,
    );
  await play('warm');
  const startedAt = performance.now();
  let decisions = 0;
  for (let episode = 0; episode < 12; episode++)
    decisions += (await play(String(episode))).record.actions.length;
  const ms = (performance.now() - startedAt) / decisions;
  await Promise.all(players.map((player) => player.close()));
  return ms;
}

async function roundRobin() {
  const files = Array.from({ length: BOTS }, (_, number) => `bot${number}.py`);
  files.forEach((file, number) => writeFileSync(join(cwd, file), botOf(number)));
  const { seconds } = await tournament('class', ...files, '--size', '500');
  const { standings, pairs } = JSON.parse(readFileSync(join(cwd, 'class/results.json'), 'utf8')).games.poker;
  const decisions = standings.reduce((sum, standing) => sum + standing.decisions, 0);
  const alone = (decisions * (await timeOfADecision())) / 1000;
  return {
    pairings: pairs.length,
    decisions: whole(decisions),
    seconds: whole(seconds),
    'the decisions alone, one by one': whole(alone),
    ratio: (seconds / alone).toFixed(2),
    target: atMost(seconds / alone, 2),
    [`were they spread over ${availableParallelism()} cores`]: (
      (availableParallelism() * seconds) /
      alone
    ).toFixed(2),
  };
}

async function memory() {
  const peakAt = async (size) =>
    (await tournament(`size${size}`, 'call', 'minraise', 'fold', 'random', '--size', String(size))).megabytes;
  const [small, large] = [await peakAt(2000), await peakAt(20_000)];
  return {
    'MB at 2,000 deals': whole(small),
    'at 20,000': whole(large),
    ratio: (large / small).toFixed(2),
    target: atMost(large / small, 1.25),
  };
}

try {
  for (const part of [costOfACall, callsInFlight, memory, roundRobin]) printTable([await part()]);
} finally {
  await provider.stop();
  rmSync(cwd, { recursive: true });
}
