import { availableParallelism } from 'node:os';
import { type AgentLimits, DEFAULT_AGENT_LIMITS } from './limits.js';
import { OwnerShares } from './owner-shares.js';
import { SandboxedAgent } from './sandboxed-agent.js';
import { ThreadPool } from './thread-pool.js';

const FEWEST_THREADS_ALLOWED = 8;
const IDLE_MS = 30_000;

/** Runs submitted code. One serves a whole process, and costs nothing until its first decision. */
export class Sandbox {
  private readonly pool: ThreadPool;
  private readonly shares: OwnerShares;

  constructor({
    maxThreads = Math.max(FEWEST_THREADS_ALLOWED, 2 * availableParallelism()),
    idleMs = IDLE_MS,
  } = {}) {
    this.pool = new ThreadPool(maxThreads, idleMs);
    this.shares = new OwnerShares(this.pool, Math.ceil(maxThreads / 2));
  }

  get threadCount(): number {
    return this.pool.size;
  }

  /**
   * An agent has no state and nothing to dispose of: one can play any number of seats at once.
   * All agents of one `owner` together hold half of the threads at most.
   */
  agent(source: string, limits: AgentLimits = DEFAULT_AGENT_LIMITS, owner?: string): SandboxedAgent {
    return new SandboxedAgent(owner === undefined ? this.pool : this.shares.of(owner), source, limits);
  }

  /** Decisions under way reject, since their agents are not at fault. */
  close(): Promise<void> {
    return this.pool.close();
  }
}
