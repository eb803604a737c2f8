import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import { SCRATCH_FOLDER } from './launch.js';

/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

export interface ProcessUsage {
  /** The processor time of all the process's threads. */
  readonly processorMs: number;
  readonly threads: number;
  /** False while all its threads sleep or wait for input. True also while one only waits for a free processor. */
  readonly wantsProcessor: boolean;
}

/** Undefined off Linux, and once the process has gone. */
export function usageOf(pid: number): ProcessUsage | undefined {
  try {
    const field = fieldsOf(`/proc/${pid}`);
    const threads = Number(field(20));
    return {
      processorMs: (Number(field(14)) + Number(field(15))) * TICK_MS,
      threads,
      wantsProcessor: isAwake(field) || (threads > 1 && hasThreadAwake(pid)),
    };
  } catch {
    return undefined;
  }
}

type Fields = (number: number) => string;

function fieldsOf(folder: string): Fields {
  const stat = readFileSync(`${folder}/stat`, 'latin1');
  // The process picks its own name, which may hold brackets and spaces. The fields after it count from the third.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (number) => fields[number - 3]!;
}

const isAwake = (field: Fields) => field(3) === 'R' || field(3) === 'D';

/** A process's own state is that of its first thread alone. */
function hasThreadAwake(pid: number): boolean {
  const folder = `/proc/${pid}/task`;
  try {
    return readdirSync(folder).some((thread) => isAwake(fieldsOf(`${folder}/${thread}`)));
  } catch {
    // One has just ended, and so was running.
    return true;
  }
}

/**
 * Counts the files in an isolated process's /tmp. Empty files do not count towards its size limit, but each costs
 * kernel memory.
 */
export function scratchFilesOf(pid: number): number {
  try {
    const { files, ffree } = statfsSync(`/proc/${pid}/root${SCRATCH_FOLDER}`);
    return files - ffree;
  } catch {
    return 0;
  }
}
