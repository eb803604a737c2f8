import type { PokerFrame } from '../../api/shapes';

const REST_MS = { deal: 1300, action: 950, board: 1300, showdown: 1500, result: 2600 };

/** How long a frame is shown at normal speed. */
export const restAfter = (frame: PokerFrame) => REST_MS[frame.event.type];
