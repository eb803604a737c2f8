import type { Frame } from '#libs/holdem';
import type { PokerFrames } from './watching.dto.js';

export const FIRST_CURSOR = '1.0';

export const cursorAfter = ({ handNumber, index }: Frame) => `${handNumber}.${index + 1}`;

/** The JSON of a page that has every frame. It is written a hand at a time, so its length costs no memory. */
export async function* wholeTimeline(
  head: Omit<PokerFrames, 'frames'>,
  hands: AsyncIterable<Frame[]>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"frames":[`;
  let last: Frame | undefined;
  for await (const frames of hands) {
    yield `${last ? ',' : ''}${JSON.stringify(frames).slice(1, -1)}`;
    last = frames.at(-1);
  }
  yield `],"nextCursor":"${last ? cursorAfter(last) : FIRST_CURSOR}","hasMore":false}`;
}
