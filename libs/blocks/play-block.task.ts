import { loadGame } from '../games/load-game.js';
import type { PlayedBlock } from './block.js';
import { type TaskInput, type TaskOutcome, withHostOnPort } from './host-on-port.js';
import { type BlockOrder, playBlock } from './play-block.js';

export default function playBlockTask(input: TaskInput<BlockOrder>): Promise<TaskOutcome<PlayedBlock>> {
  const { order } = input;
  return withHostOnPort(input, async (host, watch) =>
    playBlock(await loadGame(order.block.game), order, host, watch),
  );
}
