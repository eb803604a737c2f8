import type { FloorFrame, Schemas } from '../../api/shapes';

type FloorEvent = FloorFrame['events'][number];

export const FATES = {
  combat: 'Fell in a fight',
  hunger: 'Starved',
  zone: 'Caught by the zone',
  forfeit: 'Forfeited',
};

/** What a contestant did in a turn and what befell it, as short sentences. */
export function deedsOf(
  { contestant, action, missed }: Schemas['QualifierPlay'],
  { events }: FloorFrame,
): string {
  const deeds = events.filter((event) => event.contestant === contestant).map(inWords);
  if (action.verb === 'wait') deeds.unshift(missed ? 'Missed the turn' : 'Waited');
  return deeds.map((deed) => `${deed}.`).join(' ');
}

const some = (item: 'bread' | 'circuit') => (item === 'bread' ? 'bread' : 'a circuit');

function inWords(event: FloorEvent): string {
  switch (event.kind) {
    case 'guarded':
      return 'Guarded';
    case 'attacked':
      return `Hit no. ${event.target} for ${event.damage}`;
    case 'moved':
      return `Moved ${event.direction}`;
    case 'gave':
      return `Gave ${some(event.item)} to no. ${event.target}`;
    case 'gift_failed':
      return `Could not give ${some(event.item)} to no. ${event.target}`;
    case 'took':
      return `Took ${some(event.item)}`;
    case 'take_failed':
      return `Reached for ${some(event.item)} in vain`;
    case 'ate':
      return 'Ate';
    case 'starved':
      return `Lost ${event.damage} to hunger`;
    case 'burned':
      return `Lost ${event.damage} outside the zone`;
    case 'eliminated':
      return FATES[event.cause];
  }
}
