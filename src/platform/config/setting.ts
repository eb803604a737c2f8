import { z } from 'zod';
import { SetupError } from './setup-error.js';

/**
 * Reads one environment variable, where blank means unset. Each module calls this in the fields of an injectable
 * settings class, so a bad value stops the start. The message leaves the value out: it may be a secret.
 */
export function setting<Value>(name: string, schema: z.ZodType<Value>): Value {
  const text = process.env[name]?.trim();
  const parsed = schema.safeParse(text === '' ? undefined : text);
  if (parsed.success) return parsed.data;
  throw new SetupError(`The setting ${name} ${parsed.error.issues[0]!.message}.`);
}

export function numberBetween(min: number, max: number) {
  const error = `must be a number from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, { error }).max(max, { error });
}

export function integerBetween(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export function oneOf<const Word extends string>(...words: [Word, ...Word[]]) {
  return z.enum(words, { error: `must be ${words.map((word) => `"${word}"`).join(' or ')}` });
}

export function urlWithScheme(...schemes: string[]) {
  const starts = schemes.map((scheme) => `${scheme}://`);
  return z.string().refine((url) => URL.canParse(url) && starts.some((start) => url.startsWith(start)), {
    error: `must be a URL that starts with ${starts.join(' or ')}`,
  });
}

export const anyText = z.string();

export const token = z
  .string()
  .regex(/^[\x21-\x7E]+$/, { error: 'must be visible ASCII characters, with no spaces' });

export const commaList = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== ''),
);
