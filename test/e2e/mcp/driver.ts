import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

/**
 * Gives a function that connects the official client as an agent, until the end of the test file. Its requests go to
 * the API processes in turn. `mode` is `auto` for the newest protocol, or `legacy` for the handshake of 2025.
 */
export function useMcpClients(arena) {
  const clients = [];
  afterAll(() => Promise.all(clients.map((client) => client.close())));

  return async ({ key } = {}, { mode = 'auto', headers } = {}) => {
    const { urls } = arena.address;
    let sent = 0;
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    const transport = new StreamableHTTPClientTransport(new URL('/mcp', arena.url), {
      requestInit: { headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers } },
      fetch: (_, init) => fetch(`${urls[sent++ % urls.length]}/mcp`, init),
    });
    await client.connect(transport);
    clients.push(client);

    /** The tool's answer, which must be the same as text and as data, and say what to do next. */
    async function call(name, input = {}, options?) {
      const { content, structuredContent, isError } = await client.callTool(
        { name, arguments: input },
        options,
      );
      if (!structuredContent) throw new Error(content[0].text);
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      expect([isError, typeof structuredContent.next]).toEqual(['refusal' in structuredContent, 'string']);
      return structuredContent;
    }
    return { client, call };
  };
}

export const pokerMove = ({ matchId, seat, version, legalActions }) => ({
  matchId,
  seat,
  version,
  action: legalActions.find(({ action }) => /check|call/.test(action)).action,
});

export const guard = ({ match_id, turn }) => ({ match_id, turn, verb: 'guard', diary: `Turn ${turn}.` });
