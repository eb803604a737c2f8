import { createRequire } from 'node:module';

/** Loads a package from this folder's own install. */
export const requirePeer = createRequire(import.meta.url);
