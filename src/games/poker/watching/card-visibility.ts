import type { Frame, FrameOptions } from '#libs/holdem';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { Match } from '../match/match.js';
import type { CardsQuery } from './watching.dto.js';

/** Makes one hand's frames, showing the hole cards that its spectator asked for and may see. */
export type CardVisibility = (framesOf: (options: FrameOptions) => Frame[]) => Frame[];

/** Once a match has ended its replay shows every card, so a single hand may too. */
export const areCardsOpenIn = ({ setup, status, table }: Match, handNumber: number): boolean =>
  setup.kind === 'showcase' || (status !== 'running' && handNumber <= table.handsPlayed);

export function cardVisibilityFor(
  { setup }: Match,
  openCardsAvailable: boolean,
  query: CardsQuery,
): CardVisibility {
  const { seat, openCards = setup.kind === 'showcase' } = query;
  if ((openCards || seat !== undefined) && !openCardsAvailable) {
    const rule =
      'Hole cards are open in a showcase, and in the hands and the replay of a match that has ended.';
    throw new Refusal('conflict', 'CARDS_NOT_OPEN', rule);
  }
  if (seat === undefined) return (framesOf) => framesOf({ openCards });
  if (seat >= setup.seats.length) {
    throw new Refusal(
      'invalid',
      'NO_SUCH_SEAT',
      `seat must be from 0 to ${setup.seats.length - 1} in this match.`,
    );
  }
  return (framesOf) => {
    const own = framesOf({ openCards: true })[0]?.holeCardsBySeat[seat] ?? null;
    return framesOf({}).map((frame) => ({
      ...frame,
      holeCardsBySeat: frame.holeCardsBySeat.with(seat, own),
    }));
  };
}
