import { MAX_SOURCE_LENGTH } from '../limits.js';
import { withoutByteOrderMark } from '../text.js';
import { exportsDecide } from './decide-export.js';
import { forbiddenGlobals, imports } from './forbidden-uses.js';
import { nodesOf, parseModule } from './parse-module.js';
import { Finding, type SourceProblem } from './source-problem.js';

/**
 * The first reason to refuse an agent's source, if any. It parses and never runs. This is a courtesy to
 * authors: the sandbox does not rely on it.
 */
export function checkSource(submitted: string): SourceProblem | undefined {
  const source = withoutByteOrderMark(submitted);
  try {
    return firstFinding(source)?.locatedIn(source);
  } catch (error) {
    if (error instanceof Finding) return error.locatedIn(source);
    throw error;
  }
}

function firstFinding(source: string): Finding | undefined {
  // Characters are code points, as in JSON Schema. Each takes two UTF-16 units at most.
  const allowed = Array.from(source.slice(0, 2 * MAX_SOURCE_LENGTH))
    .slice(0, MAX_SOURCE_LENGTH)
    .join('');
  if (allowed.length < source.length) {
    return new Finding(
      'too-long',
      `The source is longer than ${MAX_SOURCE_LENGTH} characters`,
      allowed.length,
    );
  }
  const program = parseModule(source);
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
