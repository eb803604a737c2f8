import type { Program } from 'acorn';
import { MAX_SOURCE_LENGTH } from '../../limits.js';
import { withoutByteOrderMark } from '../../text.js';
import { exportsDecide } from './decide-export.js';
import { forbiddenGlobals, imports } from './forbidden-uses.js';
import { nodesOf } from './parse-module.js';
import { readModule } from './read-module.js';
import { Finding, type SourceProblem } from './source-problem.js';

/**
 * The first reason to refuse an agent's source, if any. It parses and never runs. This is a courtesy to
 * authors: the sandbox does not rely on it.
 */
export function checkSource(submitted: string): SourceProblem | undefined {
  let text = withoutByteOrderMark(submitted);
  try {
    requireShort(text);
    const module = readModule(text);
    ({ text } = module);
    return firstFinding(module.program)?.locatedIn(text);
  } catch (error) {
    if (error instanceof Finding) return error.locatedIn(text);
    throw error;
  }
}

/** The JavaScript that a source stands for. One that does not parse is left for the engine to refuse. */
export function runnableText(submitted: string): string {
  const source = withoutByteOrderMark(submitted).toWellFormed();
  try {
    return readModule(source).text;
  } catch (error) {
    if (error instanceof Finding) return source;
    throw error;
  }
}

function requireShort(source: string): void {
  // Characters are code points, as in JSON Schema. Each takes two UTF-16 units at most.
  const allowed = Array.from(source.slice(0, 2 * MAX_SOURCE_LENGTH))
    .slice(0, MAX_SOURCE_LENGTH)
    .join('');
  if (allowed.length < source.length) {
    throw new Finding(
      'too-long',
      `The source is longer than ${MAX_SOURCE_LENGTH} characters`,
      allowed.length,
    );
  }
}

function firstFinding(program: Program): Finding | undefined {
  const [first] = [...imports(nodesOf(program)), ...forbiddenGlobals(program)].sort(
    (a, b) => a.offset - b.offset,
  );
  if (first || exportsDecide(program)) return first;
  return new Finding(
    'missing-decide',
    'The source must export decide: "export function decide(view, tools)"',
    0,
  );
}
