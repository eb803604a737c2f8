import { checkOrFold } from '#libs/holdem';
import { pick } from '#libs/seeded-random';
import { checkOrCall, raiseTo } from '../moves.js';
import type { Policy } from '../policy.js';

export const fold: Policy = { decide: (view) => checkOrFold(view.legalActions) };

export const call: Policy = { decide: checkOrCall };

export const minraise: Policy = { decide: (view) => raiseTo(view, 0) };

/** Each listed action is as likely as the next, and so is each size of a bet or raise. */
export const random: Policy = {
  decide(view, chance) {
    const legal = pick(view.legalActions, chance);
    if (!('min' in legal)) return { action: legal.action };
    return {
      action: legal.action,
      amount: legal.min + Math.floor(chance.fraction() * (legal.max - legal.min + 1)),
    };
  },
};
