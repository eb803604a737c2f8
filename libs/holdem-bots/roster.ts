import { call, fold, minraise, random } from './policies/baselines.js';
import { equity } from './policies/equity.js';
import { gtoLite } from './policies/gto-lite.js';
import { opponentModel } from './policies/opponent-model.js';
import { pressure } from './policies/pressure.js';
import { shortStackNash } from './policies/short-stack-nash.js';
import { tight } from './policies/tight.js';
import type { Policy } from './policy.js';

const POLICIES = {
  fold,
  call,
  random,
  minraise,
  tight,
  equity,
  pressure,
  'opponent-model': opponentModel,
  'short-stack-nash': shortStackNash,
  'gto-lite': gtoLite,
} satisfies Record<string, Policy>;

export type PolicyName = keyof typeof POLICIES;

export const POLICY_NAMES = Object.keys(POLICIES) as readonly PolicyName[];

export const isPolicyName = (name: string): name is PolicyName => Object.hasOwn(POLICIES, name);

export const policyNamed = (name: PolicyName): Policy => POLICIES[name];
