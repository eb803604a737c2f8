import { type Action, isAggressive } from '../hand/action.js';
import { Betting } from '../hand/betting.js';
import { bigBlindSeat, smallBlindSeat } from '../hand/blinds.js';
import { type HandRecord, openingOf } from './hand-record.js';

// PokerKit, the format's own reader, treats the highest bet on the table as the price of a call, and lets the next
// player act first. A negative blind is a "post": a live bet that does not affect who acts first. Posts let the file
// express the cases in which our rules differ.

export interface PhhBetting {
  /** By seat. */
  readonly blinds: readonly number[];
  readonly moves: readonly (Pick<Action, 'seat' | 'street'> & { readonly verb: string })[];
}

/** A hand's forced bets and moves, as PokerKit needs them to reach the same stacks. */
export function phhBetting(record: HandRecord): PhhBetting {
  const opening = openingOf(record);
  const { small, big } = opening.blinds;
  const blinds = opening.stacks.map(() => 0);
  const smallSeat = smallBlindSeat(opening);
  // Heads-up with equal blinds, PokerKit would let the big blind act first, unless the small blind is a post.
  blinds[smallSeat] = smallSeat === opening.button && small === big ? -small : small;
  blinds[bigBlindSeat(opening)] = big;

  const post = postForShortBigBlind(record);
  if (post) blinds[post.call.seat] = -post.amount;

  const betting = new Betting(opening);
  const moves = record.actions.flatMap((action) => {
    // A raise that nobody can call comes straight back, and PokerKit takes only the call.
    const isRaise = isAggressive(action) && betting.canRaise;
    betting.play(action);
    if (action === post?.call && post.leavesNoDecision) return [];
    const verb = isRaise ? `cbr ${action.amount!}` : action.action === 'fold' ? 'f' : 'cc';
    return [{ seat: action.seat, street: action.street, verb }];
  });
  return { blinds, moves };
}

/**
 * When the big blind is all-in for less, the others still owe the full blind. So the file has the first player who pays
 * the most post it.
 */
function postForShortBigBlind(record: HandRecord) {
  const betting = new Betting(openingOf(record));
  const { seats } = betting;
  const totals = seats.map(({ allInTotal }) => allInTotal);
  let amount = Math.max(...seats.map(({ bet }) => bet));
  let call: Action | undefined;
  for (const action of record.actions) {
    if (action.street !== 'preflop' || amount === record.blinds.big) break;
    const paid = isAggressive(action) ? record.blinds.big : seats[action.seat]!.bet + (action.amount ?? 0);
    const isBlind = seats[action.seat]!.bet > 0;
    if (paid > amount && !isBlind) [amount, call] = [Math.min(paid, totals[action.seat]!), action];
    betting.play(action);
  }
  if (!call) return undefined;
  const { seat } = call;
  const isCovered = totals.some((total, other) => other !== seat && total > amount);
  return { call, amount, leavesNoDecision: totals[seat] === amount || !isCovered };
}
