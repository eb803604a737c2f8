import type { AnyNode, Program } from 'acorn';
import { analyze } from 'eslint-scope';
import type { Program as EstreeProgram } from 'estree';
import { ECMA_VERSION } from './parse-module.js';
import { Finding, type SourceProblemCode } from './source-problem.js';

const FORBIDDEN_GLOBALS: { code: SourceProblemCode; reason: string; names: string }[] = [
  { code: 'import', reason: 'an agent is one file, with no imports', names: 'require importScripts' },
  { code: 'dynamic-code', reason: 'an agent cannot run dynamic code', names: 'eval Function WebAssembly' },
  {
    code: 'network',
    reason: 'an agent has no network',
    names: 'fetch XMLHttpRequest WebSocket WebTransport EventSource RTCPeerConnection BroadcastChannel',
  },
  {
    code: 'timer',
    reason: 'an agent has no timers',
    names: `setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask
      requestAnimationFrame requestIdleCallback performance`,
  },
  {
    code: 'host-global',
    reason: 'an agent cannot reach its host',
    names: `globalThis global window self process Buffer Deno Bun navigator document localStorage sessionStorage
      indexedDB caches crypto Worker SharedWorker postMessage __dirname __filename`,
  },
];

const RULE_BY_NAME = new Map(
  FORBIDDEN_GLOBALS.flatMap((rule) => rule.names.split(/\s+/).map((name) => [name, rule] as const)),
);

/** Only a name that no scope declares is the global of that name. */
export function forbiddenGlobals(program: Program): Finding[] {
  const scopes = analyze(program as EstreeProgram, { ecmaVersion: ECMA_VERSION, sourceType: 'module' });
  return scopes.globalScope!.through.flatMap(({ identifier: { name, range } }) => {
    const rule = RULE_BY_NAME.get(name);
    return rule ? [new Finding(rule.code, `"${name}" is not available: ${rule.reason}`, range![0])] : [];
  });
}

export function imports(nodes: readonly AnyNode[]): Finding[] {
  return nodes
    .filter(isImport)
    .map(({ start }) => new Finding('import', '"import" is not available: an agent is one file', start));
}

function isImport(node: AnyNode): boolean {
  if (node.type === 'MetaProperty') return node.meta.name === 'import';
  if (node.type === 'ExportNamedDeclaration') return Boolean(node.source);
  return ['ImportDeclaration', 'ImportExpression', 'ExportAllDeclaration'].includes(node.type);
}
