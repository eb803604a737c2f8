import { MessageChannel } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { PlayFailed } from '#libs/players';
import { withWatchdog } from '#libs/sandbox';
import type { Owner, Threads } from '#libs/threads';
import type { PlayedBlock } from './block.js';
import type { Host } from './host.js';
import type { BlockOrder } from './play-block.js';
import type playBlockTask from './play-block.task.js';

const TASK = new URL('./play-block.task.js', import.meta.url);

/** Plays a block of one of the arena's games on a thread. Take the owner's turn first. */
export function playOnThread(
  threads: Threads,
  owner: Owner,
  order: BlockOrder,
  host: Host,
): Promise<PlayedBlock> {
  return host.during(async () => {
    const outcome = await withWatchdog(
      async (watch, signal) => {
        const { port1: port, port2: far } = new MessageChannel();
        createBirpc(host.calls, {
          post: (message) => port.postMessage(message),
          on: (receive) => port.on('message', receive),
        });
        try {
          return await threads.run<typeof playBlockTask>(
            owner,
            TASK,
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
