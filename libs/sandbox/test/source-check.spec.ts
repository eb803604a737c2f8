import fc from 'fast-check';
import { checkSource, MAX_SOURCE_LENGTH } from '../index.js';
import { MODERN_AGENT, WAYS_TO_EXPORT } from './sources.js';

const DECIDE = 'export function decide() {}\n';

describe('the source check', () => {
  it.each(WAYS_TO_EXPORT)('accepts %s', (source) => expect(checkSource(source)).toBeUndefined());

  it('accepts modern JavaScript', () => expect(checkSource(MODERN_AGENT)).toBeUndefined());

  it.each([
    '',
    'function decide() {}',
    'export function Decide() {}',
    'export default function () {}',
    'const decide = 1; export { decide as play };',
    'export const { decide: play } = {};',
    '// export function decide() {}',
    'module.exports = {}',
  ])('finds no decide in %j', (source) => {
    expect(checkSource(source)).toMatchObject({ code: 'missing-decide', line: 1, column: 1 });
  });

  it.each([
    ['let x = ;', 'syntax', 9],
    ['let x: number = ;', 'syntax', 17],
    ['import fs from "fs"', 'import', 1],
    ['export * from "./a.js"', 'import', 1],
    ['export { a } from "./a.js"', 'import', 1],
    ['await import("fs")', 'import', 7],
    ['let u = import.meta.url', 'import', 9],
    ['require("fs")', 'import', 1],
    ['(0, eval)("1")', 'dynamic-code', 5],
    ['eval("1")', 'dynamic-code', 1],
    ['new Function("")', 'dynamic-code', 5],
    ['let o = { fetch }', 'network', 11],
    ['\\u0066etch()', 'network', 1],
    ['class A { b = new WebSocket() }', 'network', 19],
    ['{ let fetch } fetch()', 'network', 15],
    ['`${process.env}`', 'host-global', 4],
    ['globalThis["a"]', 'host-global', 1],
    ['() => setTimeout(() => {})', 'timer', 7],
  ])('refuses %s as %s, with its place', (line, code, column) => {
    const message = expect.stringContaining(`(line 2, column ${column})`);
    expect(checkSource(DECIDE + line)).toEqual({ code, line: 2, column, message });
  });

  it.each([
    '// fetch(process), import "x"\n/* eval */',
    'let a = "require(\'fs\')", b = `setTimeout`, c = /globalThis/',
    'let a = { fetch: 1, eval() {}, import: 2 }; a.process; a?.window; a.import',
    'let process = 1; function f(window, { self }) { return window + self + process }',
    'fetch(); function fetch() {}',
    'class A { #process; setTimeout() { return new.target } }',
    'global: for (;;) break global',
  ])('takes no offence at %j', (line) => expect(checkSource(DECIDE + line)).toBeUndefined());

  it.each([
    'def decide(view):\n    return {}',
    'def decide(view): return {}',
    'def decide(view):  # mine\n    return {}',
    'def decide(\n    view,\n):\n    return {}',
    'from strategy import decide',
  ])('says that %j looks like Python', (source) => expect(checkSource(source).message).toContain('Python'));

  it('reports the earliest problem', () => {
    expect(checkSource('fetch();\nimport "a"')).toMatchObject({ code: 'network', line: 1 });
  });

  it('reads a byte-order mark and CRLF as a clean file', () => {
    for (const source of [MODERN_AGENT, `fetch()\n${DECIDE}`, `${DECIDE}\n  let = =`]) {
      expect(checkSource(`\uFEFF${source.replaceAll('\n', '\r\n')}`)).toEqual(checkSource(source));
    }
  });

  it.each(['(', '[', '{', '`${', '!', 'a=>', 'a=', 'a?a:', 'a+', 'a.', 'new ', 'if(a)'])(
    'refuses thousands of %j as too deep',
    (opener) => {
      expect(checkSource(`${DECIDE}${opener.repeat(12_000)}a`)).toMatchObject({ code: 'too-deep', line: 2 });
    },
  );

  it('refuses a regular expression nested without end', () => {
    expect(checkSource(`${DECIDE}/${'('.repeat(30_000)}${')'.repeat(30_000)}/`)?.code).toBe('too-deep');
  });

  it('accepts a branch for each of the 169 starting hands, and a long table', () => {
    expect(checkSource(`${DECIDE}let a; ${'if (a) a++; else '.repeat(169)} a--`)).toBeUndefined();
    expect(checkSource(`${DECIDE}[${'1,'.repeat(30_000)}]`)).toBeUndefined();
  });

  it('accepts source up to the stated length', () => {
    expect(checkSource(DECIDE.padEnd(MAX_SOURCE_LENGTH))).toBeUndefined();
    expect(checkSource(DECIDE.padEnd(MAX_SOURCE_LENGTH + 1))?.code).toBe('too-long');
  });

  it('counts an emoji as one character', () => {
    const full = `${DECIDE}//${'😀'.repeat(MAX_SOURCE_LENGTH - DECIDE.length - 2)}`;
    expect(checkSource(full)).toBeUndefined();
    expect(checkSource(`${full}!`)?.code).toBe('too-long');
  });

  it('places every problem of a damaged agent inside the file', () => {
    const damage = fc.tuple(fc.nat(MODERN_AGENT.length), fc.nat(20), fc.string({ maxLength: 4 }));
    fc.assert(
      fc.property(damage, ([at, length, inserted]) => {
        const source = MODERN_AGENT.slice(0, at) + inserted + MODERN_AGENT.slice(at + length);
        const { line = 1, column = 1 } = checkSource(source) ?? {};
        expect(column).toBeLessThanOrEqual(source.split('\n')[line - 1].length + 1);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
