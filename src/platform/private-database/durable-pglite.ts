import { fstatSync, fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** What Emscripten's layer over Node's files has, which its types leave out. */
interface NodeFiles {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
}

/**
 * PGlite as it comes flushes nothing: it starts PostgreSQL with `-F`, and its `fsync` and `fdatasync` do nothing.
 * This one flushes as PostgreSQL does. `onFatal` must not return, since PGlite would carry on after a panic.
 */
export function openDurablePglite(directory: string, onFatal: (cause: unknown) => never): Promise<PGlite> {
  class FlushingFiles extends NodeFS {
    override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
      const { emscriptenOpts } = await super.init(...args);
      emscriptenOpts.onAbort = onFatal;
      emscriptenOpts.preRun!.push(({ NODEFS }) => {
        const files = NODEFS as unknown as NodeFiles;
        files.stream_ops.fsync = ({ nfd }) => {
          try {
            // Windows cannot flush a folder, and does not need to.
            if (process.platform !== 'win32' || fstatSync(nfd).isFile()) fsyncSync(nfd);
            return 0;
          } catch (error) {
            // The system may have dropped what it could not write, so only a recovery from the log is safe.
            return onFatal(error);
          }
        };
      });
      return { emscriptenOpts };
    }
  }

  return PGlite.create({
    fs: new FlushingFiles(directory),
    // Emscripten offers no hook for `fdatasync`, which is the usual method.
    startParams: [
      ...PGlite.defaultStartParams.filter((word) => word !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
}
