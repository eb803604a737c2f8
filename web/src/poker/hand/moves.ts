import type { PokerFrame } from '../../api/shapes';
import { number, words } from '../../design/format';

/** A hand's decisions in order, each with the frame that shows it and its move in words. */
export function movesIn(frames: readonly PokerFrame[]) {
  return frames.flatMap(({ event, index }) => {
    if (event.type !== 'action') return [];
    const { seat, street, action, amount } = event;
    const verb = action === 'raise' ? 'Raise to' : words(action);
    return [
      {
        seat,
        step: index,
        when: words(street),
        what: amount === undefined ? verb : `${verb} ${number(amount)}`,
      },
    ];
  });
}
