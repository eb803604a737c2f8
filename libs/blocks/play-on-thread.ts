import { MessageChannel } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { PlayFailed } from '#libs/players';
import { withWatchdog } from '#libs/sandbox';
import type { Owner, Threads } from '#libs/threads';
import type { PlayedBlock } from './block.js';
import type { Decided, DecisionOrder } from './decide-once.task.js';
import type { Host } from './host.js';
import type { TaskInput, TaskOutcome } from './host-on-port.js';
import type { BlockOrder } from './play-block.js';

const PLAY_BLOCK = new URL('./play-block.task.js', import.meta.url);
const DECIDE_ONCE = new URL('./decide-once.task.js', import.meta.url);

/** Plays a block on a thread. The caller must first take a turn with `Threads.turnsOf`. */
export function playOnThread(
  threads: Threads,
  owner: Owner,
  order: BlockOrder,
  host: Host,
): Promise<PlayedBlock> {
  return runOnThread(threads, owner, PLAY_BLOCK, order, host);
}

/** Asks a player for one decision, with the same limits and watchdog as in a block. */
export function decideOnThread(
  threads: Threads,
  owner: Owner,
  order: DecisionOrder,
  host: Host,
): Promise<Decided> {
  return runOnThread(threads, owner, DECIDE_ONCE, order, host);
}

function runOnThread<Result extends object>(
  threads: Threads,
  owner: Owner,
  task: URL,
  order: object,
  host: Host,
): Promise<Result> {
  return host.during(async () => {
    const outcome = await withWatchdog(
      async (watch, signal) => {
        const { port1: port, port2: far } = new MessageChannel();
        createBirpc(host.calls, {
          post: (message) => port.postMessage(message),
          on: (receive) => port.on('message', receive),
        });
        try {
          return await threads.run<(input: TaskInput<object>) => Promise<TaskOutcome<Result>>>(
            owner,
            task,
            { order, watch, port: far },
            { signal, port: far },
          );
        } finally {
          port.close();
          await host.settle();
        }
      },
      (runningMs) => host.charge(runningMs),
    );
    if ('failure' in outcome) throw new PlayFailed(outcome.failure.reason, outcome.failure.message);
    return outcome;
  });
}
