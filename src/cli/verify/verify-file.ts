import { constants } from 'node:buffer';
import { statSync } from 'node:fs';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';
import { Difference } from './difference.js';
import { verifyReplay } from './verify-replay.js';

const MAX_BYTES = constants.MAX_STRING_LENGTH;

export function verifyFile(path: string): void {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) {
    throw new SetupError(
      `${path} is larger than ${Math.round(MAX_BYTES / 2 ** 20)} MiB, the most that can be verified.`,
    );
  }
  try {
    const findings = verifyReplay(readJsonFile(path));
    console.log('Verified: everything follows from the seed, the actions and the rules.\n');
    for (const [label, text] of findings) console.log(`  ${label.padEnd(17)}${text}`);
    console.log("\nThese must also be what the arena's public page for the match shows.");
  } catch (error) {
    throw error instanceof Difference ? new SetupError(`Not verified. ${error.message}`) : error;
  }
}
