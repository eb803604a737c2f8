import { call, fold, minraise, random } from './policies/baselines.js';
import type { Policy } from './policy.js';

const POLICIES = { fold, call, random, minraise } satisfies Record<string, Policy>;

export type PolicyName = keyof typeof POLICIES;

export const POLICY_NAMES = Object.keys(POLICIES) as readonly PolicyName[];

export const isPolicyName = (name: string): name is PolicyName => Object.hasOwn(POLICIES, name);

export const policyNamed = (name: PolicyName): Policy => POLICIES[name];
