import type { AgentLimits } from '../limits.js';
import { type CodeFault, timeoutFault } from '../sandbox.js';
import { MAX_THREADS } from './launch.js';
import { scratchFilesOf, usageOf } from './process-usage.js';

const LOOK_EVERY_MS = 25;
const MAX_SCRATCH_FILES = 10_000;
/** Code that sleeps uses no processor, so it may do that for its allowance and this much more, unless it is on a clock. */
const SLEEP_GRACE_MS = 2000;

/**
 * Holds a Python process to its processor time. It looks at intervals and never within a quick decision, so an
 * interval that holds the start or the end of a decision is free.
 */
export class PythonClock {
  /** In the decision under way. */
  sleptMs = 0;
  private readonly timer = setInterval(() => this.look(), LOOK_EVERY_MS).unref();
  private pid: number | undefined;
  private processorMs = 0;
  private totalMs = 0;
  private reportedMs = 0;
  private hasChanged = true;
  private allowedMs: number;
  private isDeciding = false;
  private usedMs = 0;
  private seemsAsleep = false;

  constructor(
    pid: Promise<number | undefined>,
    private readonly isIsolated: boolean,
    private readonly limits: AgentLimits,
    private readonly onOverrun: (fault: CodeFault) => void,
  ) {
    this.allowedMs = limits.decideTimeoutMs;
    void pid.then((known) => (this.pid = known));
  }

  begin(allowedMs: number): void {
    this.change(true, allowedMs);
  }

  /** Returns the processor time seen since the last call. Between decisions a player has one more allowance. */
  end(): number {
    this.change(false, this.limits.decideTimeoutMs);
    const unreported = this.totalMs - this.reportedMs;
    this.reportedMs = this.totalMs;
    return unreported;
  }

  /** For work that the host does on the player's behalf. */
  charge(ms: number): void {
    this.totalMs += ms;
    this.usedMs += ms;
    if (this.usedMs > this.allowedMs) this.onOverrun(timeoutFault(this.limits));
  }

  /** For anything that comes from the player. */
  hear(): void {
    this.seemsAsleep = false;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private change(isDeciding: boolean, allowedMs: number): void {
    this.hasChanged = true;
    this.isDeciding = isDeciding;
    this.allowedMs = allowedMs;
    this.usedMs = this.sleptMs = 0;
  }

  private look(): void {
    const usage = this.pid === undefined ? undefined : usageOf(this.pid);
    // Where the system does not tell, as for trusted code off Linux, the clock on the wall stands in.
    const wallMs = this.isDeciding && process.platform !== 'linux' ? LOOK_EVERY_MS : 0;
    const spentMs = usage ? usage.processorMs - this.processorMs : wallMs;
    this.processorMs += spentMs;
    if (
      usage &&
      this.isIsolated &&
      (usage.threads > MAX_THREADS || scratchFilesOf(this.pid!) > MAX_SCRATCH_FILES)
    ) {
      const message = `A player may have ${MAX_THREADS} threads and ${MAX_SCRATCH_FILES} files at most.`;
      this.onOverrun({ kind: 'crash', message });
    }
    if (this.hasChanged) this.totalMs += spentMs;
    else this.charge(spentMs);
    this.hasChanged = false;

    this.seemsAsleep = this.isDeciding && usage?.wantsProcessor === false && spentMs === 0;
    // It may only be waiting for a busy host to read its call of a tool. That is read before an immediate runs.
    if (this.seemsAsleep) setImmediate(() => this.countSleep());
  }

  private countSleep(): void {
    if (!this.seemsAsleep) return;
    this.sleptMs += LOOK_EVERY_MS;
    const graceMs = this.limits.clockIncrementMs === undefined ? SLEEP_GRACE_MS : 0;
    if (this.sleptMs > this.allowedMs + graceMs) {
      this.onOverrun({
        kind: 'timeout',
        message: `The agent slept or waited for ${this.sleptMs} ms without answering.`,
      });
    }
  }
}
