import { existsSync } from 'node:fs';
import { isPolicyName, POLICY_NAMES, type PolicyName } from '#libs/holdem-bots';
import { PRESETS } from '#libs/holdem-prompts';
import { checkSource } from '#libs/sandbox';
import { SetupError } from '../../platform/config/setup-error.js';
import { readTextFile } from '../../platform/config/text-file.js';

const PROGRAM_PREFIX = 'cmd:';

/** But for `command`, these are the fields of a player in the REST API. */
export type Contender =
  | { readonly policy: PolicyName }
  | { readonly source: string }
  | { readonly preset: string; readonly model?: string }
  | { readonly command: string };

export function readContender(text: string): Contender {
  if (isPolicyName(text)) return { policy: text };
  if (text.startsWith(PROGRAM_PREFIX)) {
    const command = text.slice(PROGRAM_PREFIX.length).trim();
    if (command === '') throw new SetupError('Put the whole command in quotes, as in "cmd:python3 bot.py".');
    return { command };
  }
  const preset = PRESETS.find((name) => text === name || text.startsWith(`${name}@`));
  if (preset) return text === preset ? { preset } : { preset, model: text.slice(preset.length + 1) };
  return { source: readSource(text) };
}

function readSource(path: string): string {
  if (!existsSync(path)) {
    throw new SetupError(
      `There is no file ${path}, and the built-in policies are: ${POLICY_NAMES.join(', ')}.`,
    );
  }
  const source = readTextFile(path);
  const problem = checkSource(source);
  if (!problem) return source;
  const hint = /\.m?js$/.test(path)
    ? ''
    : `\nA file must be JavaScript. Run any other language as "cmd:PROGRAM ${path}".`;
  throw new SetupError(`${path}: ${problem.message}.${hint}`);
}
