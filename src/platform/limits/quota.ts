/** A cap per caller, which an admin can change for everyone or for one caller. Each module defines its own. */
export interface Quota {
  /** The `code` of the 429, and the name that admins know it by. */
  code: string;
  /** What is counted, as a plural for the message: "live matches". */
  counts: string;
  max: number;
}

export const definedQuotas = new Map<string, Quota & { windowSeconds?: number }>();

export function defineQuota<Defined extends Quota>(quota: Defined): Defined {
  if (definedQuotas.has(quota.code)) throw new Error(`Two quotas have the code ${quota.code}.`);
  definedQuotas.set(quota.code, quota);
  return quota;
}
