import type { RunView } from '../../competitions/runs/run.dto.js';
import { SetupError } from '../../platform/config/setup-error.js';
import type { ArenaConnection } from './arena-connection.js';
import type { ProgressBar } from './progress-bar.js';

/** The first call is retried only briefly, so that a mistyped address is reported quickly. */
export const FIRST_CALL_RETRY_MS = 2000;

/** Waits for a run on an arena to finish, calling `onView` with each look at it. Throws if it ends otherwise. */
export async function followRun<View extends RunView>(
  arena: ArenaConnection,
  path: string,
  progress: ProgressBar,
  onView: (view: View) => void,
): Promise<View> {
  for (let earlierPause: string | undefined; ;) {
    const view = await arena.call<View>(`${path}?wait=1`);
    const { status, paused, failure } = view;
    if (paused && paused.reason !== earlierPause)
      progress.say(`Paused, and it will go on by itself: ${paused.message}`);
    earlierPause = paused?.reason;
    onView(view);
    if (status === 'finished') return view;
    if (status !== 'running')
      throw new SetupError(failure ? `It failed. ${failure.message}` : `It was ${status}.`);
  }
}
