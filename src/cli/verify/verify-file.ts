import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '../../platform/config/setup-error.js';
import { Difference } from './difference.js';
import { ReplayFile } from './replay-file.js';
import { verifyReplay } from './verify-replay.js';

export async function verifyFile(path: string): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFIFO()) {
    report(new ReplayFile(path, path));
    return;
  }
  // A pipe cannot be read twice.
  const folder = mkdtempSync(join(tmpdir(), 'arena-verify-'));
  try {
    const copy = join(folder, 'replay.json');
    await writeFile(copy, createReadStream(path));
    report(new ReplayFile(copy, path));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function report(file: ReplayFile): void {
  try {
    const findings = verifyReplay(file.withoutHands(), file.hands());
    console.log('Verified: everything follows from the seed, the actions and the rules.\n');
    for (const [label, text] of findings) console.log(`  ${label.padEnd(17)}${text}`);
    console.log("\nThese must also be what the arena's public page for the match shows.");
  } catch (error) {
    throw error instanceof Difference ? new SetupError(`Not verified. ${error.message}`) : error;
  }
}
