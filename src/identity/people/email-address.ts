import { z } from 'zod';
import { Satisfies, saying, type Shape } from '../../platform/http/shapes.js';

const MAX_LENGTH = 254;

// ASCII only: lower-casing folds some other letters into ASCII ones, which would give two mailboxes one account.
const ADDRESS = z
  .string()
  .max(MAX_LENGTH)
  .pipe(z.email({ pattern: z.regexes.html5Email }));

/** The form in which an address is stored, compared and written to, or undefined if this is not one address. */
export function plainEmail(value: unknown): string | undefined {
  return ADDRESS.safeParse(value).data?.toLowerCase();
}

export const emailAddress = (): Shape => ({
  schema: { type: 'string', format: 'email', maxLength: MAX_LENGTH },
  rules: (options) => [
    Satisfies(
      (value) => plainEmail(value) !== undefined,
      saying('must be one email address, such as ada@example.org', options),
    ),
  ],
});

/** Where mail to an address arrives, whatever tag follows a plus sign. */
export const mailboxOf = (email: string): string => email.replace(/\+[^@]*/, '');
