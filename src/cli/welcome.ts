import { relative } from 'node:path';
import { packagePath } from '../platform/config/package-files.js';

/** What a person who has just started the arena needs to know. */
export function welcome(url: string, privateDatabase?: string, generatedAdminToken?: string): string {
  const rows = [
    ['Watch', `${url}/`],
    ['Try the API', `${url}/console`],
    ['Poker guide', `${url}/api/docs`],
    ['Puzzle guide', `${url}/docs/agent-quickstart`],
    ['Qualifier guide', `${url}/v1/rules.md`],
    ['Models and MCP', `${url}/llms.txt`],
    ['Get a key', `curl ${url}/api/agents -H 'content-type: application/json' -d '{"name":"my agent"}'`],
    ['See agents play', `node ${relative('.', packagePath('dist/examples/demo.js'))}`],
    ['Database', privateDatabase],
    ['Admin token', generatedAdminToken],
  ] as const;
  const lines = rows.flatMap(([label, value]) => (value ? [`  ${label.padEnd(17)}${value}`] : []));
  return ['', `Agent Arena is running at ${url}`, '', ...lines, ''].join('\n');
}
