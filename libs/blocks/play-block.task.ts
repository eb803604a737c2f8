import type { MessagePort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type Failure, PlayFailed } from '#libs/players';
import { Watch, type WatchOrder } from '#libs/sandbox';
import { loadGame } from '../games/load-game.js';
import type { PlayedBlock } from './block.js';
import { type BlockHost, type BlockOrder, playBlock } from './play-block.js';

interface Input {
  readonly order: BlockOrder;
  readonly watch: WatchOrder;
  /** To the host. */
  readonly port: MessagePort;
}

/** An error loses its class between threads, so a failure comes back as a value. */
export default async function playBlockTask({
  order,
  watch,
  port,
}: Input): Promise<PlayedBlock | { failure: Failure }> {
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
    return await playBlock(await loadGame(order.block.game), order, host, new Watch(watch));
  } catch (error) {
    if (error instanceof PlayFailed) return { failure: error.failure };
    throw error;
  } finally {
    port.close();
  }
}
