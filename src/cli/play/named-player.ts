import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join, relative, resolve } from 'node:path';
import { type Game, policyCalled, policyNamesOf } from '#libs/game';
import type { PlayerSpec } from '#libs/players';
import {
  BadFiles,
  checkSource,
  codeInFiles,
  type FileEntry,
  filesInZip,
  isClutter,
  requireWithinLimits,
} from '#libs/sandbox';
import { SetupError } from '../../platform/config/setup-error.js';
import { readTextFile } from '../../platform/config/text-file.js';

const MAX_NAME_LENGTH = 100;
/** Far more than a player's files may unpack to, since a zip may also hold clutter that is left out. */
const MAX_ZIP_BYTES = 64 * 2 ** 20;

/** A player as it is written on the command line. */
export interface NamedPlayer {
  /** As it was typed, or the name given with `name=`. */
  readonly text: string;
  /** Its file without the ending, or its model or policy. */
  readonly name: string;
  readonly spec: PlayerSpec;
  /** Why it cannot run, if that shows without running it. If its files cannot be read, `spec` has no code. */
  readonly problem?: string;
}

/** Throws a `SetupError` for text that names no player of all these games. */
export function readPlayer(typed: string, games: readonly Game[]): NamedPlayer {
  const [, given, rest] = (!existsSync(typed) && /^([^=:/\\]+)=(.+)$/s.exec(typed)) || [];
  const player = playerIn(rest ?? typed, games);
  return { ...player, text: shortened(given ?? typed), name: shortened(given ?? player.name) };
}

const shortened = (name: string) => Array.from(name).slice(-MAX_NAME_LENGTH).join('');

function playerIn(text: string, games: readonly Game[]): Omit<NamedPlayer, 'text'> {
  const policies = policyNamesOf(games[0]!).filter((name) =>
    games.every((game) => policyNamesOf(game).includes(name)),
  );
  if (policies.includes(text)) return { name: text, spec: { policy: policyCalled(games[0]!, text) } };

  const [, prefix, rest = ''] = /^(cmd|model):(.*)$/s.exec(text) ?? [];
  const name = rest.trim();
  if (prefix === 'cmd' && name === '')
    throw new SetupError('Put the whole command in quotes, as in "cmd:python3 bot.py".');
  if (prefix === 'model' && name === '') throw new SetupError('Name the model, as in model:gpt-5-mini.');
  if (prefix) return { name, spec: prefix === 'cmd' ? { command: name } : { model: name } };

  const [preset = '', ...model] = text.split('@');
  if (games.some(({ prompts }) => Object.hasOwn(prompts.styles, preset)) && preset.startsWith('llm-')) {
    return { name: text, spec: model.length > 0 ? { preset, model: model.join('@') } : { preset } };
  }
  if (existsSync(text)) return playerAt(text);
  const where =
    games.length > 1 ? ' of all these games' : games[0]!.name === 'poker' ? '' : ` of ${games[0]!.name}`;
  throw new SetupError(
    `There is no file ${text}, and the built-in policies${where} are: ${policies.join(', ')}.`,
  );
}

export function playerAt(path: string): Omit<NamedPlayer, 'text'> {
  const isFolder = statSync(path).isDirectory();
  const ending = isFolder ? '' : extname(path).toLowerCase();
  const whole = basename(resolve(path));
  const name = whole.slice(0, whole.length - ending.length);
  if (isFolder || ending === '.py' || ending === '.zip') return { name, ...playerInFiles(path, ending) };

  let source: string;
  try {
    source = readTextFile(path);
  } catch (error) {
    return { name, spec: { source: '' }, problem: (error as SetupError).message };
  }
  const problem = checkSource(source)?.message;
  const hint = /^\.[cm]?[jt]s$/.test(ending)
    ? ''
    : `\nA file must be JavaScript, TypeScript, or Python that ends in .py. Run any other language as "cmd:PROGRAM ${path}".`;
  return { name, spec: { source }, problem: problem && `${problem}.${hint}` };
}

function playerInFiles(path: string, ending: string): Pick<NamedPlayer, 'spec' | 'problem'> {
  try {
    const spec = codeInFiles(entriesAt(path, ending));
    return { spec, problem: 'source' in spec ? checkSource(spec.source)?.message : undefined };
  } catch (error) {
    if (error instanceof BadFiles || (error as NodeJS.ErrnoException).syscall)
      return { spec: { files: {} }, problem: (error as Error).message };
    throw error;
  }
}

function entriesAt(path: string, ending: string): FileEntry[] {
  if (ending === '') return filesIn(path).map((file) => [relative(path, file), readFileSync(file)]);
  if (statSync(path).size > MAX_ZIP_BYTES)
    throw new BadFiles(`It is larger than ${MAX_ZIP_BYTES / 2 ** 20} MB.`);
  return ending === '.zip' ? filesInZip(readFileSync(path)) : [['main.py', readFileSync(path)]];
}

/** Links are not followed, so a folder cannot bring in files from elsewhere. */
function filesIn(top: string): string[] {
  const files: string[] = [];
  const folders = [top];
  let bytes = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile()) requireWithinLimits(files.push(path), (bytes += statSync(path).size));
    }
  }
  if (files.length === 0) throw new SetupError(`${top}: The folder is empty.`);
  return files;
}

export const hasNoCode = (spec: PlayerSpec): boolean =>
  'files' in spec ? Object.keys(spec.files).length === 0 : 'source' in spec && spec.source === '';

/** The player as the REST API takes it. */
export function requestOf(name: string, spec: PlayerSpec): object {
  if ('command' in spec) throw new SetupError('A cmd: program runs only on this machine: leave out --url.');
  if (!('files' in spec)) return { name, ...spec };
  return {
    name,
    files: Object.fromEntries(Object.entries(spec.files).map(([path, base64]) => [path, { base64 }])),
  };
}
