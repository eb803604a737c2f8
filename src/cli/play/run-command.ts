import { PlayFailed } from '#libs/players';
import { BadPlan } from '#libs/tournament';
import { SetupError } from '../../platform/config/setup-error.js';
import { Interrupted } from './local-run.js';
import { printable } from './words.js';

/**
 * Turns an error that stops a run into a message and an exit status. `resumesIn` gives the run's folder, once there is
 * work in it to resume.
 */
export async function runCommand(
  work: () => Promise<void>,
  resumesIn: () => string | undefined,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const folder = resumesIn();
    const wayOn = folder
      ? `\nWhat was played is kept. The same command with --out ${folder} goes on from there.`
      : '';
    if (error instanceof Interrupted) {
      console.error(error.message + wayOn);
      process.exit(error.status);
    }
    if (error instanceof PlayFailed && error.reason !== 'player-failed')
      throw new SetupError(printable(error.message) + wayOn);
    const isExpected = error instanceof PlayFailed || error instanceof BadPlan || error instanceof SetupError;
    throw isExpected ? new SetupError(printable(error.message)) : error;
  }
}
