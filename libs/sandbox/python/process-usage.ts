import { readFileSync, statfsSync } from 'node:fs';
import { SCRATCH_FOLDER } from './launch.js';

/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

export interface ProcessUsage {
  /** Of all its threads. */
  readonly processorMs: number;
  readonly threads: number;
  /** False while it sleeps or waits for input. True also while it only waits for a free processor. */
  readonly wantsProcessor: boolean;
}

/** Undefined off Linux, and once the process has gone. */
export function usageOf(pid: number): ProcessUsage | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  } catch {
    return undefined;
  }
  // The process picks its own name, which may hold brackets and spaces. The fields after it count from the third.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (number: number) => fields[number - 3]!;
  return {
    processorMs: (Number(field(14)) + Number(field(15))) * TICK_MS,
    threads: Number(field(20)),
    wantsProcessor: field(3) === 'R' || field(3) === 'D',
  };
}

/** In an isolated process's own /tmp. Empty files take none of its room, but each costs the kernel memory. */
export function scratchFilesOf(pid: number): number {
  try {
    const { files, ffree } = statfsSync(`/proc/${pid}/root${SCRATCH_FOLDER}`);
    return files - ffree;
  } catch {
    return 0;
  }
}
