import { isBase64 } from 'class-validator';
import type { CodeSpec } from '#libs/players';
import { BadFiles, codeInFiles, filesInZip } from '#libs/sandbox';
import { Refusal } from '../../platform/errors/refusal.js';
import type { CodeRequest } from '../player.dto.js';

export const hasCode = ({ source, files, zip }: CodeRequest): boolean =>
  (source ?? files ?? zip) !== undefined;

/** `path` is where the code stands in the request. Throws a `Refusal`. */
export function readCode({ source, language, files, zip }: CodeRequest, path: string): CodeSpec {
  const refuse = (flaw: string) => new Refusal('invalid', 'INVALID_PLAYER', `${path}${flaw}`);
  if ([source, files, zip].filter((form) => form !== undefined).length !== 1) {
    throw refuse(' needs exactly one of source, files and zip.');
  }
  if (source !== undefined && language !== 'python') return { source };
  try {
    if (zip !== undefined) return codeInFiles(filesInZip(fromBase64(zip, 'The zip')));
    const entries = Object.entries(files ?? { 'main.py': source });
    return codeInFiles(entries.map(([name, content]) => [name, bytesOf(content)]));
  } catch (error) {
    throw error instanceof BadFiles ? refuse(`: ${error.message}`) : error;
  }
}

function bytesOf(content: unknown): Uint8Array {
  if (typeof content === 'string') return Buffer.from(content);
  return fromBase64(
    (content as { base64?: unknown } | null)?.base64,
    'A file must be text, or {"base64": ...} that',
  );
}

/** Line breaks are allowed, since the `base64` command writes them. */
function fromBase64(text: unknown, what: string): Uint8Array {
  const unbroken = typeof text === 'string' ? text.replace(/\s/g, '') : undefined;
  if (unbroken !== undefined && isBase64(unbroken)) return Buffer.from(unbroken, 'base64');
  throw new BadFiles(`${what} must be in base64.`);
}
