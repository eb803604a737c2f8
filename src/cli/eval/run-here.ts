import { availableParallelism, constants } from 'node:os';
import { policyNamed } from '#libs/holdem-bots';
import { evaluate, type Outcome, type Player, policyPlayer } from '#libs/holdem-evaluation';
import { type AgentLimits, Sandbox } from '#libs/sandbox';
import { SetupError } from '../../platform/config/setup-error.js';
import type { Contender } from './contender.js';
import type { EvalOrder } from './options.js';
import { ProgramPlayer } from './program-player.js';
import type { ProgressBar } from './progress-bar.js';
import { sandboxPlayer } from './sandbox-player.js';

export async function runHere(
  { plan, contenders, limits }: EvalOrder,
  progress: ProgressBar,
): Promise<Outcome> {
  if (contenders.some((contender) => 'command' in contender)) exitOnSignals();
  const sandbox = new Sandbox();
  const makers = contenders.map((contender) => makerOf(contender, sandbox, limits));
  try {
    return await evaluate(plan, (entrant) => makers[entrant]!(), {
      blocksAtOnce: availableParallelism(),
      onProgress: (dealsPlayed) => progress.show(dealsPlayed),
    });
  } finally {
    await sandbox.close();
  }
}

/** A terminal's signals do not reach programs, which are ended on exit. Policies alone never yield to a handler. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function makerOf(contender: Contender, sandbox: Sandbox, limits: AgentLimits): () => Player {
  if ('policy' in contender) return () => policyPlayer(policyNamed(contender.policy));
  if ('preset' in contender) throw new SetupError(`${contender.preset} needs an arena's model: add --url.`);
  if ('source' in contender) {
    const agent = sandbox.agent(contender.source, limits);
    return () => sandboxPlayer(agent);
  }
  const record = { command: contender.command, timeoutMs: limits.decideTimeoutMs, hasAnswered: false };
  return () => new ProgramPlayer(record);
}
