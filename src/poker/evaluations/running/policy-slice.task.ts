import { policyNamed, type PolicyName } from '#libs/holdem-bots';
import { Block, policyPlayer, type SeatEntrant } from '#libs/holdem-evaluation';
import { playForAWhile, type Slice, sliceOf, type SliceOrder } from './slice.js';

export default async function playPolicies({ plan, lineUp, number, saved }: SliceOrder): Promise<Slice> {
  const entrants = lineUp.entrants as readonly { policy: PolicyName }[];
  const seat: SeatEntrant = (entrant, notes) => policyPlayer(policyNamed(entrants[entrant]!.policy), notes);
  const block = new Block(plan, number, seat, saved);
  await playForAWhile(block);
  return sliceOf(block);
}
