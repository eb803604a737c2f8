import { type Expression, type Node, parseExpressionAt, type Property } from 'acorn';

/** These bound the time that a reply can take to read. */
const MAX_OBJECT_LENGTH = 64_000;
const MAX_OPENINGS = 50;

const OPENING = /\{(?=\s{0,200}(?:["'“]|\w{1,40} ?:|\/\/))/g;
const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;
const PYTHON_WORDS = new Map<string, unknown>([
  ['True', true],
  ['False', false],
  ['None', null],
]);

export interface FoundObject {
  readonly value: object;
  readonly start: number;
  readonly end: number;
}

/** The outermost objects that can be read, in order. Undefined if there are too many to look at. */
export function findObjects(text: string): FoundObject[] | undefined {
  const found: FoundObject[] = [];
  let openings = 0;
  for (const { index: start } of text.matchAll(OPENING)) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    if (++openings > MAX_OPENINGS) return undefined;
    const source = upToClosingBrace(text.slice(start, start + MAX_OBJECT_LENGTH));
    const value = parse(source) ?? parse(mended(source));
    if (value) found.push({ value, start, end: start + source.length });
  }
  return found;
}

function upToClosingBrace(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return text.slice(0, index + 1);
  }
  return '';
}

/** Repairs typographic quotes, a brace escaped for LaTeX, and Python's comments. */
const mended = (source: string) =>
  source
    .replace(/[“”]/g, '"')
    .replace(/\\\}/g, '}')
    .replace(/ #[^\n"#]*$/gm, '');

/**
 * Parses the text as JavaScript, without running it, since models also write single quotes, bare keys, comments and
 * trailing commas.
 */
function parse(source: string): object | undefined {
  try {
    const node = parseExpressionAt(source, 0, { ecmaVersion: 2022, sourceType: 'module' });
    return node.type === 'ObjectExpression' ? (valueOf(node, source) as object) : undefined;
  } catch {
    return undefined;
  }
}

/** Arithmetic and the like stay text: working them out would be choosing for the model. */
function valueOf(node: Expression, source: string): unknown {
  const textOf = ({ start, end }: Node) => source.slice(start, end);
  if (node.type === 'ArrayExpression')
    return node.elements.map((item) => valueOf(item as Expression, source));
  if (node.type === 'ObjectExpression') {
    const entries = (node.properties as Property[]).map(
      ({ key, value }) => [String(valueOf(key, source)), valueOf(value, source)] as const,
    );
    const keys = new Set(entries.map(([key]) => key.toLowerCase()));
    if (keys.size < entries.length) throw new SyntaxError('A key that is given twice has no one value.');
    return Object.fromEntries(entries);
  }
  if (node.type === 'Literal' && !node.regex && !node.bigint) return node.value;
  const text = textOf(node);
  if (/^-\d+(\.\d+)?$/.test(text)) return Number(text);
  return PYTHON_WORDS.has(text) ? PYTHON_WORDS.get(text) : text;
}
