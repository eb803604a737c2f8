import { type AnyNode, parse, type Program, type Token, tokTypes } from 'acorn';
import { Finding } from './source-problem.js';

export const ECMA_VERSION = 2025;
const MAX_OPEN_BRACKETS = 100;
/** Chains such as `else if` and `a + b + c` nest without brackets, and honest ones can be long. */
const MAX_TREE_DEPTH = 800;

const OPENERS = new Set([tokTypes.parenL, tokTypes.bracketL, tokTypes.braceL, tokTypes.dollarBraceL]);
const CLOSERS = new Set([tokTypes.parenR, tokTypes.bracketR, tokTypes.braceR]);

const chainedTooDeeply = (offset: number) =>
  new Finding('too-deep', `The code is nested too deeply: at most ${MAX_TREE_DEPTH} levels`, offset);

/** Throws a `Finding` for a syntax error or too many open brackets. */
export function parseModule(source: string): Program {
  let openBrackets = 0;
  const onToken = ({ type, start }: Token) => {
    if (CLOSERS.has(type)) openBrackets--;
    if (OPENERS.has(type) && ++openBrackets > MAX_OPEN_BRACKETS) {
      throw new Finding(
        'too-deep',
        `The code is nested too deeply: at most ${MAX_OPEN_BRACKETS} open brackets`,
        start,
      );
    }
  };
  try {
    return parse(source, { ecmaVersion: ECMA_VERSION, sourceType: 'module', ranges: true, onToken });
  } catch (error) {
    if (error instanceof Finding) throw error;
    const { message, pos = 0 } = error as SyntaxError & { pos?: number };
    if (/stack (space|size)/.test(message)) throw chainedTooDeeply(pos);
    throw new Finding('syntax', `Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`, pos);
  }
}

/** Every node, found without recursion. Throws a `Finding` for a tree too deep for the passes that do recurse. */
export function nodesOf(program: Program): AnyNode[] {
  const levels: AnyNode[][] = [];
  for (let level: AnyNode[] = [program]; level[0]; level = level.flatMap(childrenOf)) {
    if (levels.push(level) > MAX_TREE_DEPTH) throw chainedTooDeeply(level[0].start);
  }
  return levels.flat();
}

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter(
      (value: unknown): value is AnyNode => typeof value === 'object' && value !== null && 'type' in value,
    );
}
