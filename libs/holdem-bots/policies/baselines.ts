import { checkOrFold } from '#libs/holdem';
import { pick } from '#libs/seeded-random';
import { checkOrCall, raiseTo } from '../moves.js';
import type { Policy } from '../policy.js';

export const fold: Policy = {
  description: 'Checks when that is free, and otherwise folds.',
  quick: true,
  decide: (view) => checkOrFold(view.legalActions),
};

export const call: Policy = {
  description: 'Checks or calls, whatever the price.',
  quick: true,
  decide: checkOrCall,
};

export const minraise: Policy = {
  description: 'Makes the smallest bet or raise whenever it can.',
  quick: true,
  decide: (view) => raiseTo(view, 0),
};

export const random: Policy = {
  description: 'Picks any legal action and any legal size, each as often as the next.',
  quick: true,
  decide(view, chance) {
    const legal = pick(view.legalActions, chance);
    if (!('min' in legal)) return { action: legal.action };
    return {
      action: legal.action,
      amount: legal.min + Math.floor(chance.fraction() * (legal.max - legal.min + 1)),
    };
  },
};
