import type { TurnView } from '#libs/holdem';
import { opponentsInHand } from '../opponents.js';
import { actsLastAfterFlop } from './position.js';

const OPEN_IN_BIG_BLINDS = 2.5;
const POT_SHARES = { 'a third of the pot': 1 / 3, 'two thirds of the pot': 2 / 3, 'the pot': 1 };

const rounded = (value: number) => Math.round(value * 100) / 100;

function callCost({ legalActions }: TurnView): number {
  const call = legalActions.find(({ action }) => action === 'call');
  return call && 'amount' in call ? call.amount : 0;
}

/** Counts only chips that the seat can win or lose: what a bigger stack puts in beyond them comes back. */
export function stackAndOdds(view: TurnView) {
  const own = view.players[view.seat]!;
  const toCall = callCost(view);
  const potToWin = view.players.reduce(
    (sum, { committed }) => sum + Math.min(committed, own.committed + toCall),
    0,
  );
  const deepest = Math.max(...opponentsInHand(view).map(({ stack, bet }) => stack + bet - own.bet));
  const effectiveStack = Math.max(0, Math.min(own.stack, deepest));
  return {
    effectiveStack,
    effectiveBigBlinds: rounded(effectiveStack / view.blinds.big),
    stackToPotRatio: rounded(effectiveStack / potToWin),
    toCall,
    equityNeededToCall: rounded(toCall / (potToWin + toCall)),
  };
}

/** Usual totals for a bet or raise. Each is legal: one that is too big is offered as all-in. */
export function sensibleSizes(view: TurnView): { size: string; amount: number }[] {
  const range = view.legalActions.find((legal) => 'min' in legal);
  if (!range) return [];
  return Object.entries(usualTotals(view))
    .map(([size, total]) => {
      if (total >= range.max || range.min === range.max) return { size: 'all-in', amount: range.max };
      return total < range.min
        ? { size: 'the minimum', amount: range.min }
        : { size, amount: Math.round(total) };
    })
    .filter(({ amount }, index, all) => all.findIndex((other) => other.amount === amount) === index);
}

function usualTotals(view: TurnView): Record<string, number> {
  const { street, actions, blinds, pot, players, seat } = view;
  const toCall = callCost(view);
  const toMatch = players[seat]!.bet + toCall;
  if (street !== 'preflop') {
    return Object.fromEntries(
      Object.entries(POT_SHARES).map(([size, share]) => [size, toMatch + share * (pot + toCall)]),
    );
  }
  const lastRaise = actions.findLastIndex(({ action }) => action === 'raise' || action === 'bet');
  const callers = actions.slice(lastRaise + 1).filter(({ action }) => action === 'call').length;
  if (lastRaise < 0) return { 'an opening raise': (OPEN_IN_BIG_BLINDS + callers) * blinds.big };
  return { 'a re-raise': ((actsLastAfterFlop(view) ? 3 : 4) + callers) * toMatch };
}
