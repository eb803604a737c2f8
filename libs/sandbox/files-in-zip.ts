import { createRequire } from 'node:module';
import type AdmZip from 'adm-zip';
import { BadFiles, type FileEntry, isInClutter, requireWithinLimits } from './python/python-files.js';

/** This also counts the entries that are left out, such as a repository or a virtual environment. */
const MAX_ZIP_ENTRIES = 20_000;

/** The limits hold for what it unpacks to, and are checked before anything is unpacked. Throws `BadFiles`. */
export function filesInZip(bytes: Uint8Array): FileEntry[] {
  // Loaded here, since the threads that play never unpack. It stops at the size that the zip states for a file.
  const Zip = createRequire(import.meta.url)('adm-zip') as typeof AdmZip;
  try {
    const zip = new Zip(Buffer.from(bytes));
    if (zip.getEntryCount() > MAX_ZIP_ENTRIES)
      throw new BadFiles(`A zip may have ${MAX_ZIP_ENTRIES} entries at most.`);
    const files = zip
      .getEntries()
      .filter(({ entryName, isDirectory }) => !isDirectory && !isInClutter(entryName));
    requireWithinLimits(
      files.length,
      files.reduce((sum, { header }) => sum + header.size, 0),
    );
    return files.map((file) => [file.entryName, file.getData()]);
  } catch (error) {
    if (error instanceof BadFiles) throw error;
    throw new BadFiles(`The zip cannot be read: ${(error as Error).message.replace('ADM-ZIP: ', '')}.`);
  }
}
