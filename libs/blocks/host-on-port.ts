import type { MessagePort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type Failure, PlayFailed } from '#libs/players';
import { Watch, type WatchOrder } from '#libs/sandbox';
import type { BlockHost } from './play-block.js';

export interface TaskInput<Order> {
  readonly order: Order;
  readonly watch: WatchOrder;
  /** The channel to the host. */
  readonly port: MessagePort;
}

export type TaskOutcome<Result> = Result | { readonly failure: Failure };

/**
 * Runs work on a thread, with the host reached through a port. An error loses its class between threads, so a failure
 * is returned as a value.
 */
export async function withHostOnPort<Result>(
  { watch, port }: TaskInput<unknown>,
  work: (host: BlockHost, watch: Watch) => Promise<Result>,
): Promise<TaskOutcome<Result>> {
  const host = createBirpc<BlockHost>(
    {},
    {
      post: (message) => port.postMessage(message),
      on: (receive) => port.on('message', receive),
      eventNames: ['programStarted', 'programEnded'],
      timeout: -1,
    },
  );
  try {
    return await work(host, new Watch(watch));
  } catch (error) {
    if (error instanceof PlayFailed) return { failure: error.failure };
    throw error;
  } finally {
    port.close();
  }
}
