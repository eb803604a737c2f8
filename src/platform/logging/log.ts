import { pino, stdTimeFunctions } from 'pino';

/**
 * The process's JSON log. Log ids, codes and counts: never a key, a seed, a URL or text that a user sent.
 * Errors go under `err`, which keeps no query parameters or request bodies that a driver attached.
 */
export const log = pino({
  timestamp: stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: {
    err: (error: unknown) =>
      error instanceof Error
        ? {
            type: error.name,
            code: (error as { code?: unknown }).code,
            message: error.message,
            stack: error.stack,
          }
        : { message: String(error) },
  },
});
