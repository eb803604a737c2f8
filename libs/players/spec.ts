import { createHash } from 'node:crypto';
import type { PythonFiles } from '#libs/sandbox';

/** `model` names the profile that the code's `tools.llm` talks to. */
export type CodeSpec = ({ readonly source: string } | { readonly files: PythonFiles }) & {
  readonly model?: string;
};

/** Without `model`, the default one. Without `preset`, the game's first style of prompt. */
export interface ModelSpec {
  readonly model?: string;
  readonly preset?: string;
}

/** A stored format: a player of any kind, as plain JSON. `source` is JavaScript, and `files` are Python. */
export type PlayerSpec = { readonly policy: string } | CodeSpec | ModelSpec | { readonly command: string };

export type PlayerKind = 'policy' | 'javascript' | 'python' | 'program' | 'model';

export function kindOf(spec: PlayerSpec): PlayerKind {
  if ('policy' in spec) return 'policy';
  if ('source' in spec) return 'javascript';
  if ('files' in spec) return 'python';
  return 'command' in spec ? 'program' : 'model';
}

export const isCode = (spec: PlayerSpec): spec is CodeSpec => 'source' in spec || 'files' in spec;

export const isModel = (spec: PlayerSpec): spec is ModelSpec => kindOf(spec) === 'model';

function textsOf(code: CodeSpec): [path: string, text: string][] {
  if ('source' in code) return [['', code.source]];
  return Object.entries(code.files).map(([path, bytes]) => [
    path,
    path.endsWith('.py') ? Buffer.from(bytes, 'base64').toString() : bytes,
  ]);
}

/** For code this is only a guess, which affects nothing but how its work is scheduled. */
export function mayCallModel(spec: PlayerSpec): boolean {
  return isModel(spec) || (isCode(spec) && textsOf(spec).some(([, text]) => /\bllm\b/.test(text)));
}

/**
 * Both languages read a source the same with or without a byte order mark, and whatever its line ends. The hash of a
 * lone file is that of its text, so that its author can check a receipt with `sha256sum`.
 */
export function hashOfCode(code: CodeSpec): string {
  const hash = createHash('sha256');
  const texts = textsOf(code);
  for (const [path, text] of texts) {
    const plain = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    hash.update(texts.length === 1 ? plain : JSON.stringify([path, plain]));
  }
  return hash.digest('hex');
}
