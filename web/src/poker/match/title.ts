import type { Match } from './use-playhead';

const NAMES_IN_TITLE = 3;

export function titleOf({ seats }: Match): string {
  const names = seats.map(({ name }) => name);
  return names.length > NAMES_IN_TITLE ? `${names[0]!} and ${names.length - 1} others` : names.join(' v ');
}
