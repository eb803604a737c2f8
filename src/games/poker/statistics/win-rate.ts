/** Rounded, because the last bits of a sum of fractions depend on where a match's slices happened to end. */
export function bbPer100(netBigBlinds: number, hands: number): number {
  return hands > 0 ? Number(((100 * netBigBlinds) / hands).toFixed(6)) : 0;
}
