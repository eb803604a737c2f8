import { DEFAULT_STAKES, Table } from '#libs/holdem';
import { policyNamed } from '#libs/holdem-bots';

export const STRONG = ['tight', 'equity', 'pressure', 'opponent-model', 'gto-lite'];

/** Who must beat whom. `pressure` bluffs by design, which is wasted on a player who never folds. */
export const MUST_BEAT = STRONG.flatMap((winner) =>
  ['random', 'minraise', 'call']
    .filter((loser) => winner !== 'pressure' || loser !== 'call')
    .map((loser) => [winner, loser]),
);

/** Plays a match of policies, or their names, to its end. Yields each hand. */
export function* playHands(seats, options, notes = []) {
  const policies = seats.map((seat) => (typeof seat === 'string' ? policyNamed(seat) : seat));
  const table = Table.open({ ...DEFAULT_STAKES, names: seats.map((_, seat) => `seat ${seat}`), ...options });
  while (table.status === 'running') {
    const seat = table.toAct;
    const outcome =
      seat === null
        ? { ok: true, finishedHand: table.settleForcedHand() }
        : table.act(seat, policies[seat].decide(table.turnView(), table.decisionRandom(), notes[seat]));
    if (!outcome.ok) throw new Error(`${seats[seat]}: ${outcome.refusal.message}`);
    if (!outcome.finishedHand) continue;
    policies.forEach(
      (policy, index) => (notes[index] = policy.observe?.(table.lastHand, index, notes[index])),
    );
    yield outcome.finishedHand;
  }
}

/** The first seat's big blinds in each hand, from stacks that are reset. */
export function winningsOf(seats, hands, seed) {
  return Array.from(
    playHands(seats, { seed, maxHands: hands, resetStacks: true }),
    ({ players: [first], blinds }) => (first.finalStack - first.startingStack) / blinds.big,
  );
}

/** Big blinds per 100 hands, and half the width of the 95% interval. */
export function per100(winnings) {
  const mean = winnings.reduce((sum, won) => sum + won) / winnings.length;
  const variance = winnings.reduce((sum, won) => sum + (won - mean) ** 2, 0) / (winnings.length - 1);
  return { mean: 100 * mean, margin: 196 * Math.sqrt(variance / winnings.length) };
}

/** What its notes are worth to `opponent-model`, hand by hand on the same cards. */
export function worthOfNotes(opponent, hands, seed) {
  const forgetful = { decide: policyNamed('opponent-model').decide };
  const without = winningsOf([forgetful, opponent], hands, seed);
  return per100(
    winningsOf(['opponent-model', opponent], hands, seed).map((won, hand) => won - without[hand]),
  );
}
