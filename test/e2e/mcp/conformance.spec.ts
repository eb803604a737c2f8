import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../harness/deployment.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { runExample } from '../examples/run-example.js';

const arena = useSharedArena();

const APPLY = ['dns-rebinding-protection', 'ping', 'resources-list', 'server-initialize', 'tools-list'];

const DO_NOT_APPLY = [
  // These call the tools and read the resources of the suite's own sample server by name, such as test_simple_text.
  /^(tools-call|elicitation|resources-read|resources-templates-read)/,
  // These need a capability that is optional, and that the arena does not declare.
  /^(prompts|logging|completion|resources-(un)?subscribe)/,
  // This needs a session, and the endpoint is stateless.
  /^server-sse-multiple-streams/,
];

test("the protocol's conformance suite passes, where it applies to a server with tools of its own", async () => {
  const folder = scratchFolder();
  try {
    const command = ['node_modules/.bin/conformance', 'server', '--url', `${arena.url}/mcp`, '-o', folder];
    await runExample(process.execPath, command);
    const outcomes = readdirSync(folder)
      .map((name) => ({
        scenario: name.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ''),
        checks: JSON.parse(readFileSync(join(folder, name, 'checks.json'), 'utf8')),
      }))
      .filter(({ scenario }) => !DO_NOT_APPLY.some((pattern) => pattern.test(scenario)));
    expect(outcomes.map(({ scenario }) => scenario).sort()).toEqual(APPLY);
    expect(
      outcomes.flatMap(({ checks }) => checks).filter(({ status }) => !/SUCCESS|INFO/.test(status)),
    ).toEqual([]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
