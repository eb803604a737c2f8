import { useSharedArena } from '../harness/use-arena.js';

const arena = useSharedArena();

const AS_A_BROWSER = { accept: 'text/html,*/*' };

async function ask(path, headers = {}) {
  const response = await fetch(arena.url + path, { headers });
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    text: await response.text(),
  };
}

test.each([
  '/',
  '/poker/matches/1/hands/2',
  '/qualifier',
  '/puzzles',
  '/ladders/poker',
  '/agents/1',
  '/evaluations/1',
  '/me',
  '/sign-in/confirm?token=1',
])('%s is the site, under a policy that allows only its own files', async (path) => {
  const { status, headers, text } = await ask(path);
  expect([status, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
  expect(text).toContain('<div id="root">');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:|data:/);
});

test.each([
  '/api',
  '/api/nowhere',
  '/v1/nowhere',
  '/spec/nowhere',
  '/docs/nowhere',
  '/assets/nowhere.js',
  '/assets/..%2Findex.html',
])('%s is a 404 in JSON, even for a browser', async (path) => {
  const { status, text } = await ask(path, AS_A_BROWSER);
  const body = JSON.parse(text);
  expect([status, (body.error ?? body).code]).toEqual([404, 'ROUTE_NOT_FOUND']);
});

test('any other unknown path is a 404: a page for a browser, and JSON for a program', async () => {
  const [page, json] = await Promise.all([ask('/nowhere', AS_A_BROWSER), ask('/nowhere')]);
  expect([page.status, json.status]).toEqual([404, 404]);
  expect(page.text).toContain('<div id="root">');
  expect(JSON.parse(json.text).error.code).toBe('ROUTE_NOT_FOUND');
});

test('the script comes compressed, and may be kept for a year', async () => {
  const [script] = /\/assets\/[\w-]+\.js/.exec((await ask('/')).text);
  expect((await ask(script)).headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'public, max-age=31536000, immutable',
  });
});
