import type { AgentLimits } from '../limits.js';
import { type CodeFault, timeoutFault } from '../sandbox.js';
import { MAX_THREADS } from './launch.js';
import { scratchFilesOf, usageOf } from './process-usage.js';

const LOOK_EVERY_MS = 25;
const MAX_SCRATCH_FILES = 10_000;
/**
 * Sleeping uses no processor time, so it has its own limit: the time allowance plus this much. On an episode clock
 * there is no such grace.
 */
const SLEEP_GRACE_MS = 2000;

/**
 * Enforces a Python process's limit of processor time. It samples at intervals, and never during a quick decision, so
 * an interval in which a decision starts or ends is not charged.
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

  /** Returns the processor time seen since the last call. Between decisions, a player may use one further allowance. */
  end(): number {
    this.change(false, this.limits.decideTimeoutMs);
    const unreported = this.totalMs - this.reportedMs;
    this.reportedMs = this.totalMs;
    return unreported;
  }

  /** Charges the player for work that the host does on its behalf. */
  charge(ms: number): void {
    this.totalMs += ms;
    this.usedMs += ms;
    if (this.usedMs > this.allowedMs) this.onOverrun(timeoutFault(this.limits));
  }

  /** Call this whenever the player sends anything. */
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
    // Where the system does not report processor time, as for trusted code off Linux, real time is used instead.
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
    // The player may only be waiting for a busy host to read its tool call. Node reads that before it runs an
    // immediate.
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
