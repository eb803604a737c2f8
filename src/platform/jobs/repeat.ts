import { log } from '../logging/log.js';
import { Alarm } from '../signals/alarm.js';

/** Runs now and again after each pause, never overlapping. Returns the function that stops it and waits for that. */
export function repeat(name: string, pauseMs: number, run: () => Promise<void>): () => Promise<void> {
  const stop = new Alarm();
  const loop = (async () => {
    let wasFailing = false;
    while (!stop.hasRung) {
      try {
        await run();
        wasFailing = false;
      } catch (error) {
        if (!wasFailing) log.error({ err: error, chore: name }, 'a chore failed and will be tried again');
        wasFailing = true;
      }
      await stop.sleep(pauseMs);
    }
  })();
  return () => {
    stop.ring();
    return loop;
  };
}
