import { existsSync, openSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { basename } from 'node:path';

/** This file exists on Linux, though not under gVisor. */
const OWN_STATISTICS = '/proc/thread-self/schedstat';
const HAS_STATISTICS = existsSync(OWN_STATISTICS);

/** A reading costs a system call, so one this recent serves as the start of the next decision. */
const FRESH_MS = 2;

const millisecondsIn = (schedstat: string) => parseInt(schedstat) / 1e6;

/** The number by which another thread can ask for this one's time. It is 0 where the system does not tell. */
export const threadId = (): number =>
  HAS_STATISTICS ? Number(basename(readlinkSync('/proc/thread-self'))) : 0;

export const processorMsOf = (thread: number): number =>
  millisecondsIn(readFileSync(`/proc/self/task/${thread}/schedstat`, 'latin1'));

let ownFile: number | undefined;
const buffer = Buffer.alloc(64);

/** This thread's processor time. Without that file, Node before 22.19 knows only the whole process's. */
function ownProcessorMs(): number {
  if (HAS_STATISTICS) {
    ownFile ??= openSync(OWN_STATISTICS, 'r');
    return millisecondsIn(buffer.toString('latin1', 0, readSync(ownFile, buffer, 0, buffer.length, 0)));
  }
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
  const { user, system } = threadCpuUsage?.() ?? process.cpuUsage();
  return (user + system) / 1000;
}

let lastReading = { at: -Infinity, processorMs: 0 };

/** Measures the processor time that this thread spends from now on. A wait for a busy machine adds nothing. */
export class Stopwatch {
  private readonly startedAt = performance.now();
  private readonly processorMsBefore: number;

  constructor() {
    if (this.startedAt - lastReading.at > FRESH_MS)
      lastReading = { at: this.startedAt, processorMs: ownProcessorMs() };
    this.processorMsBefore = lastReading.processorMs;
  }

  get usedMs(): number {
    const elapsed = performance.now() - this.startedAt;
    return elapsed < FRESH_MS ? elapsed : Math.min(elapsed, ownProcessorMs() - this.processorMsBefore);
  }

  hasUsed(ms: number): boolean {
    return performance.now() - this.startedAt > ms && this.usedMs > ms;
  }
}
