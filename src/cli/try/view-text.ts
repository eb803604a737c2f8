import { existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { SetupError } from '../../platform/config/setup-error.js';
import { readText, readTextFile } from '../../platform/config/text-file.js';

export interface GivenView {
  /** How error messages refer to the view. */
  readonly name: string;
  readonly value: unknown;
}

/** What the command's argument holds or names. Throws a `SetupError` if that is not JSON. */
export async function readGivenView(argument: string): Promise<GivenView> {
  const [name, text] = await textOf(argument);
  if (text.trim() === '') throw new SetupError(`${name} is empty. Copy a view from a decision in a replay.`);
  try {
    return { name, value: JSON.parse(text) };
  } catch (error) {
    throw new SetupError(`${name} is not valid JSON: ${(error as Error).message}${hintFor(name, text)}`);
  }
}

async function textOf(argument: string): Promise<[name: string, text: string]> {
  if (argument === '-') {
    if (process.stdin.isTTY) console.error('Paste the view, and then press Enter and Ctrl-D.');
    const bytes = await buffer(process.stdin);
    return ['Standard input', readText('standard input', () => bytes)];
  }
  if (existsSync(argument)) return [argument, readTextFile(argument)];
  if (/^\s*(['"]?[{[]|$)/.test(argument)) return ['The view', argument];
  throw new SetupError(
    `There is no file ${argument}. Give a view's file, its JSON, or - for standard input.`,
  );
}

function hintFor(name: string, text: string): string {
  if (/\.([cm]?[jt]s|py|zip)$/i.test(name)) return '\nThe player comes first, and then the view.';
  if (/^\s*\{\s*'/.test(text))
    return '\nThis is how Python prints a dict. Print json.dumps(view) to get JSON.';
  if (/^\s*'?\{\s*\w/.test(text))
    return '\nIts quotes are missing, and a shell may have taken them. Save the view in a file.';
  return text.trimStart().startsWith('```') ? '\nTake away the lines of ``` around it.' : '';
}
