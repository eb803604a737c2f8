import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { useSharedArena } from '../../harness/use-arena.js';

const arena = useSharedArena();
let agent;
beforeAll(async () => (agent = await arena.register()));

const ROUTES = [
  { path: '/api/agents', field: 'name', read: ({ error }) => error },
  { path: '/api/matches', field: 'players', read: ({ error, code }) => ({ code, message: error }) },
  { path: '/v1/matches', field: 'agent_label', read: (body) => body },
];

describe.each(ROUTES)('POST $path, in its own error body', ({ path, field, read }) => {
  const withField = (json) => `{"${field}":${json}}`;

  test('refuses oversized headers that arrive in pieces', async () => {
    const socket = connect(Number(new URL(arena.url).port), '127.0.0.1');
    socket.write(`POST ${path} HTTP/1.1\r\nHost: arena\r\nConnection: close\r\n`);
    await sleep(50);
    socket.write(`Cookie: ${'x'.repeat(17_000)}\r\n\r\n`);
    const [head, body] = (await text(socket)).split('\r\n\r\n');
    expect([head.split(' ')[1], read(JSON.parse(body)).code]).toEqual(['431', 'HEADERS_TOO_LARGE']);
  });

  test.each([
    ['malformed JSON', { raw: `{"${field}":` }, 400, /not valid JSON/],
    ['bytes that are not UTF-8', { raw: Buffer.from(withField('"caf\xe9"'), 'latin1') }, 400, /not UTF-8/],
    [
      'a wrong content type',
      { raw: 'a=b', headers: { 'content-type': 'text/plain' } },
      415,
      /application\/json/,
    ],
    ['an oversized body', { raw: withField(`"${'x'.repeat(2 ** 23)}"`) }, 413, /limit is \d+ bytes/],
    [
      'a deeply nested body',
      { raw: withField('['.repeat(20_000) + ']'.repeat(20_000)) },
      400,
      /nested more than/,
    ],
    ['oversized headers', { headers: { cookie: 'x'.repeat(17_000) } }, 431, /limit is 16384 bytes/],
    ['too many values', { raw: withField(`[${'0,'.repeat(60_000)}0]`) }, 413, /more than 50000 values/],
    ['a body that is no object', { raw: '[]' }, 400, /must be a JSON object/],
    ['a wrong type', { raw: withField('7') }, 400, new RegExp(`${field} must be`)],
    ['a number past all range', { raw: withField('1e999') }, 400, /too large/],
    ['a NUL', { raw: withField('"a\\u0000b"') }, 400, /NUL/],
    ['a lone surrogate', { raw: withField('"a\\ud800b"') }, 400, /lone surrogate/],
  ])('refuses %s and names the cause', async (_, request, status, cause) => {
    const answer = await arena.request('POST', path, { key: agent.key, ...request });
    expect(answer.status).toBe(status);
    expect(read(answer.body)).toMatchObject({
      code: expect.any(String),
      message: expect.stringMatching(cause),
    });
  });
});

test.each([
  ['/api/nowhere', { error: { code: 'ROUTE_NOT_FOUND' } }],
  ['/api/matches/a/b/c/d', { code: 'ROUTE_NOT_FOUND', error: expect.any(String) }],
  ['/v1/nowhere', { code: 'ROUTE_NOT_FOUND', message: expect.any(String) }],
  ['/v1/matches/%E0%A4%A/turn', { code: 'MALFORMED_REQUEST' }],
])("GET %s fails in its contract's error body", async (path, body) => {
  expect((await arena.get(path)).body).toMatchObject(body);
});
