import type { PokerFrame } from '../../api/shapes';

/** Whose hole cards are face up: everybody's, only those shown down, or those and one seat's. */
export type CardView = 'open' | 'shown' | number;

export function seenAs(view: CardView, frames: readonly PokerFrame[]): readonly PokerFrame[] {
  if (view === 'open') return frames;
  const showdown = frames.find(({ event }) => event.type === 'showdown')?.index ?? Infinity;
  return frames.map((frame) => {
    const isShownDown = (seat: number) => frame.index >= showdown && frame.players[seat]!.status !== 'folded';
    const holeCardsBySeat = frame.holeCardsBySeat.map((cards, seat) =>
      seat === view || isShownDown(seat) ? cards : null,
    );
    return { ...frame, holeCardsBySeat };
  });
}
