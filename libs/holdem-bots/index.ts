export type { Notes, Policy } from './policy.js';
export { isPolicyName, POLICY_NAMES, type PolicyName, policyNamed } from './roster.js';
