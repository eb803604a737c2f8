import type { LiveMatch, Step } from './live-match.js';

/** What to do about a match as it stands. Without a step, nothing is written. */
export type Decide<Decision = { step?: Step }> = (match: LiveMatch) => Decision | Promise<Decision>;

/**
 * Calls each decider in turn on the match as the earlier ones left it, and merges their steps into one. It stops after
 * a step that opens another turn or changes the status, because the consequences of such a step are written with it.
 */
export async function decideInOrder(before: LiveMatch, deciders: Decide[]) {
  const decisions: { step?: Step }[] = [];
  let step: Step | undefined;
  for (const decide of deciders) {
    const decision = await decide(step?.match ?? before);
    decisions.push(decision);
    step = decision.step ?? step;
    if (step && (step.turns.length > 0 || step.match.status !== before.status)) break;
  }
  return { decisions, step };
}
