import { createHash } from 'node:crypto';
import type { Game } from '#libs/game';
import type { ModelProfile } from '#libs/models';
import { hashOfProgram } from './program/program-files.js';
import {
  hashOfCode,
  isCode,
  isModel,
  kindOf,
  mayCallModel,
  type PlayerKind,
  type PlayerSpec,
} from './spec.js';

/** A stored format: what tells one player from another in results. It holds no code, key or address. */
export interface PlayerVersion {
  readonly kind: PlayerKind;
  readonly policy?: string;
  readonly command?: string;
  /** The hash of the code, or of the files that the command names. */
  readonly sha256?: string;
  /** Set for a model, and for code that mentions `tools.llm`. */
  readonly waitsForModel?: true;
  readonly model?: ModelVersion;
  readonly prompt?: { readonly style: string; readonly version: number };
}

/** The settings that can change what a model answers. */
export interface ModelVersion {
  readonly provider: string;
  readonly model: string;
  readonly temperature: number | null;
  readonly structuredOutput: boolean;
  /** Only a hash is kept, since an operator may have put a secret in `extraBody`. */
  readonly extraBodySha256: string | null;
}

/** A token limit is left out: a reply that meets it is never read, so raising it changes no answer. */
export const versionOfModel = ({
  provider,
  model,
  temperature,
  structuredOutput,
  extraBody,
}: ModelProfile): ModelVersion => ({
  provider,
  model,
  temperature: temperature ?? null,
  structuredOutput,
  extraBodySha256: extraBody ? createHash('sha256').update(JSON.stringify(extraBody)).digest('hex') : null,
});

/** The style of prompt that a model player gets in a game. A preset of another game means the default. */
export const styleOf = ({ prompts }: Game, preset: string | undefined): string =>
  preset !== undefined && Object.hasOwn(prompts.styles, preset) ? preset : Object.keys(prompts.styles)[0]!;

export function versionOf(spec: PlayerSpec, game: Game, profile: ModelProfile | undefined): PlayerVersion {
  const kind = kindOf(spec);
  const model = mayCallModel(spec)
    ? { waitsForModel: true as const, ...(profile && { model: versionOfModel(profile) }) }
    : {};
  if (isCode(spec)) return { kind, sha256: hashOfCode(spec), ...model };
  if ('command' in spec) return { kind, ...spec, sha256: hashOfProgram(spec.command) };
  if (!isModel(spec)) return { kind, ...spec };
  return { kind, ...model, prompt: { style: styleOf(game, spec.preset), version: game.prompts.version } };
}
