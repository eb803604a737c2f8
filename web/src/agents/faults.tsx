import { number } from '../design/format';

type Counts = Record<string, number>;

export const totalOf = (faults: Counts) => Object.values(faults).reduce((sum, count) => sum + count, 0);

/** How many decisions were made for an agent, by what went wrong. */
export function Faults({ faults }: { faults: Counts }) {
  const kinds = Object.entries(faults).filter(([, count]) => count > 0);
  return kinds.map(([kind, count]) => `${kind}: ${number(count)}`).join(', ');
}
