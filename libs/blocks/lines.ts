import { isModel, mayCallModel, type PlayerSpec } from '#libs/players';
import type { Block } from './block.js';
import { EPISODES_AT_ONCE } from './play-block.js';

/** Enough to keep many workers busy, and few enough that a long run takes turns with a short one. */
const COMPUTING_LINES = 16;

/**
 * Assigns each block to a line. The blocks of a line are played in order, and the lines in parallel. Each model has its
 * own lines: enough to make `callsAtOnce` calls, and one more to stay busy while a block ends.
 */
export function inLines(
  blocks: readonly Block[],
  specs: readonly PlayerSpec[],
  callsAtOnce = EPISODES_AT_ONCE,
): string[] {
  const callers = specs.map(mayCallModel);
  const counts = new Map<string, number>();
  return blocks.map(({ players }) => {
    const model = players.find((player) => isModel(specs[player]!));
    const group =
      model === undefined
        ? players.some((player) => callers[player])
          ? 'tools.llm'
          : 'computing'
        : `model ${model}`;
    const lines = group === 'computing' ? COMPUTING_LINES : Math.ceil(callsAtOnce / EPISODES_AT_ONCE) + 1;
    const count = counts.get(group) ?? 0;
    counts.set(group, count + 1);
    return `${group}/${count % lines}`;
  });
}
