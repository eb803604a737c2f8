import { createRequire } from 'node:module';
import type { Program } from 'acorn';
import type * as Sucrase from 'sucrase';
import { parseModule } from './parse-module.js';
import { Finding } from './source-problem.js';

const PYTHON_LINE = /^[ \t]*((async )?def \w+ ?\(|from [\w.]+ import )/m;
const TYPE_START = /[\w:<?!{]/;
const PYTHON_HINT =
  'This looks like Python. Evaluations and the ladder take it with "language": "python", and a live match takes only JavaScript';

/** Reads JavaScript, or else TypeScript, whose types are removed without changing line numbers. Throws a `Finding`. */
export function readModule(source: string): { text: string; program: Program } {
  try {
    return { text: source, program: parseModule(source) };
  } catch (error) {
    if (!(error instanceof Finding) || error.code !== 'syntax') throw error;
    if (PYTHON_LINE.test(source)) {
      throw new Finding('syntax', `${error.message}. ${PYTHON_HINT}`, error.offset);
    }
    const text = withoutTypes(source, error);
    return { text, program: parseModule(text) };
  }
}

/**
 * If parsing as JavaScript failed where a type may start, and parsing as TypeScript got further, the author wrote
 * TypeScript.
 */
function withoutTypes(source: string, asJavaScript: Finding): string {
  // Most sources have no types, and loading the compiler would slow every thread's start.
  const { transform } = createRequire(import.meta.url)('sucrase') as typeof Sucrase;
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, pos = 0 } = error as SyntaxError & { pos?: number };
    if (pos <= asJavaScript.offset || !TYPE_START.test(source.charAt(asJavaScript.offset)))
      throw asJavaScript;
    throw new Finding('syntax', `Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`, pos);
  }
}
