import type { FloorFrame, Schemas } from '../../api/shapes';
import { words } from '../../design/format';

type FloorEvent = FloorFrame['events'][number];

export const FATES = {
  combat: 'Fell in a fight',
  hunger: 'Starved',
  zone: 'Caught by the zone',
  forfeit: 'Forfeited',
};

export const actionInWords = ({ verb, args }: Schemas['QualifierAction']): string =>
  [words(verb), ...Object.values(args as Record<string, string>)].join(' ');

/** What a contestant did in a turn and what befell it, as short sentences. */
export function deedsOf(
  { contestant, action, missed }: Schemas['QualifierPlay'],
  { events }: FloorFrame,
): string {
  const deeds = events.flatMap((event) => {
    if (event.contestant === contestant) return inWords(event, events);
    return 'target' in event && event.target === contestant ? asReceived(event) : [];
  });
  if (action.verb === 'wait') deeds.unshift(missed ? 'Missed the turn' : 'Waited');
  return deeds.map((deed) => `${deed}.`).join(' ');
}

const some = (item: 'bread' | 'circuit') => (item === 'bread' ? 'bread' : 'a circuit');

function asReceived(event: Extract<FloorEvent, { target: number }>): string {
  if (event.kind === 'attacked') return `Was hit by no. ${event.contestant} for ${event.damage}`;
  return `${event.kind === 'gave' ? 'Got' : 'Missed'} ${some(event.item)} from no. ${event.contestant}`;
}

function inWords(event: FloorEvent, all: readonly FloorEvent[]): string {
  switch (event.kind) {
    case 'guarded':
      return 'Guarded';
    case 'attacked': {
      const wasGuarded = all.some(
        ({ kind, contestant }) => kind === 'guarded' && contestant === event.target,
      );
      return `Hit no. ${event.target} for ${event.damage}${wasGuarded ? ', and was hurt by its guard' : ''}`;
    }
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
