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
  if (source.length > MAX_SOURCE_LENGTH) {
    return new Finding(
      'too-long',
      `The source is longer than ${MAX_SOURCE_LENGTH} characters`,
      MAX_SOURCE_LENGTH,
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
