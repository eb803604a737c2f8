import { bot, createMatch } from '../e2e/poker/driver.js';
import { Mailbox } from '../harness/mailbox.js';
import { OAuthProviders } from '../harness/oauth-providers.js';
import { useOwnArena } from '../harness/use-arena.js';
import { expectUsable } from './inspect-page.js';
import { useBrowser } from './use-browser.js';

let mailbox;
let providers;

const arena = useOwnArena(async () => {
  [mailbox, providers] = await Promise.all([Mailbox.start(), OAuthProviders.start()]);
  return { settings: { ...mailbox.settings, ...providers.settings } };
});
const open = useBrowser(arena);
afterAll(() => Promise.all([mailbox?.stop(), providers?.stop()]));

const openSignIn = (path, options?) =>
  open(path, { origins: [providers.google.url, providers.github.url], ...options });

async function signedIn(options?) {
  providers.google.account = { sub: 'owner', email: 'owner@gmail.com', email_verified: true };
  const page = await openSignIn('/me', options);
  await page.getByRole('link', { name: 'Continue with Google' }).click();
  await page.getByText('Signed in as owner@gmail.com').waitFor();
  return page;
}

const statusWith = async (key) => (await arena.get('/api/agent', { key })).status;

describe('signing in', () => {
  test('a mailed link does nothing until its button is pressed, and then works once', async () => {
    const page = await open('/me');
    await page.getByLabel('Email address').fill('grace@example.org');
    await expectUsable(page);
    await page.keyboard.press('Enter');
    await page.getByText('A link is on its way to grace@example.org').waitFor();
    const link = await mailbox.linkFor('grace@example.org');

    const scanner = await open(link);
    await scanner.getByRole('link', { name: 'Finish signing in' }).waitFor();
    await expectUsable(scanner);
    expect(await scanner.context().cookies()).toEqual([]);

    await page.goto(link);
    await page.getByRole('link', { name: 'Finish signing in' }).click();
    await page.getByText('Signed in as grace@example.org').waitFor();
    expect(page.url()).toBe(`${arena.url}/me`);

    await scanner.getByRole('link', { name: 'Finish signing in' }).click();
    expect(await scanner.getByRole('alert').innerText()).toMatch(/expired or was already used/);
  });

  test('Google signs a person in, and signing out ends the session', async () => {
    const page = await signedIn();
    await page.getByRole('button', { name: 'Sign out', exact: true }).click();
    await page.waitForURL(`${arena.url}/`);
    await page.goto('/me');
    await page.waitForURL(`${arena.url}/sign-in?next=%2Fme`);
  });

  test('signing out everywhere from a tab whose session has ended says so, and works after signing in', async () => {
    const [page, elsewhere] = [await signedIn({ refusals: [401] }), await signedIn()];
    const userElsewhere = async () => (await (await elsewhere.request.get('/api/auth/session')).json()).user;
    const signOutEverywhere = () => page.getByRole('button', { name: 'Sign out everywhere' }).click();
    await page.route(
      '/api/auth/signout?*',
      (route) => page.request.post('/api/auth/signout').then(() => route.continue()),
      { times: 1 },
    );
    await signOutEverywhere();
    await page.getByText('no other was signed out').waitFor();
    expect(await userElsewhere()).not.toBeNull();
    await expectUsable(page);

    await page.getByRole('link', { name: 'Continue with Google' }).click();
    await signOutEverywhere();
    await page.waitForURL(`${arena.url}/`);
    expect(await userElsewhere()).toBeNull();
  });

  test('a session that ended elsewhere leads to the sign-in page, and from there back', async () => {
    const page = await signedIn({ refusals: [401] });
    await page.route(
      '/api/me/agents/claim',
      (route) => page.request.post('/api/auth/signout').then(() => route.continue()),
      { times: 1 },
    );
    await page.getByLabel('API key').fill('any');
    await page.keyboard.press('Enter');
    await page.getByText('was signed out elsewhere').waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Signed in as|My agents/);

    await page.clock.install();
    await page.getByRole('link', { name: 'Continue with Google' }).click();
    await page.getByText('Signed in as').waitFor();
    await page.request.post('/api/auth/signout');
    await page.clock.fastForward(5000);
    await page.getByText('was signed out elsewhere').waitFor();
  });

  test('a mangled link leads to the sign-in page', async () => {
    const page = await open('/sign-in/confirm?token=abc&email=grace%40');
    await page.getByRole('link', { name: 'Finish signing in' }).click();
    await page.getByText('That link is incomplete').waitFor();
    await page.goto('/sign-in/conf');
    await page.getByText('That link is incomplete').waitFor();
  });

  test('an entrant whose GitHub account has another primary address is told the way, and gets there', async () => {
    const people = [{ name: 'Team Hopper', email: 'hopper@school.example' }];
    const { enrolled } = (await arena.post('/api/admin/enrolments', { people }, { key: arena.adminToken }))
      .body;
    const page = await openSignIn('/sign-in', { refusals: [409] });
    const { account } = providers.github;
    async function claimWith(verified) {
      const emails = [
        { email: 'grace@home.example', primary: true, verified: true },
        { email: people[0].email, primary: false, verified },
      ];
      providers.github.account = { id: 2, login: 'grace', emails };
      await page.goto('/api/auth/github?next=/me');
      providers.github.account = account;
      await page.getByLabel('API key').fill(enrolled[0].apiKey);
      await page.keyboard.press('Enter');
    }

    await claimWith(false);
    const refusal = await page.getByRole('alert').innerText();
    expect(refusal).toMatch(/add that address to your GitHub account and verify it/);
    expect(refusal).not.toMatch(/@|hopper|school/);
    await claimWith(true);
    await page.getByRole('link', { name: 'Team Hopper' }).click();
    await page.getByRole('button', { name: 'Replace all keys' }).waitFor();
  });

  test('GitHub signs a person in who first declined, and leads on to the page they wanted', async () => {
    const { account } = providers.github;
    providers.github.account = null;
    const page = await openSignIn('/sign-in?next=/puzzles');
    await page.getByRole('link', { name: 'Continue with GitHub' }).click();
    expect(await page.getByRole('alert').innerText()).toMatch(/cancelled at the provider/);

    providers.github.account = account;
    await page.getByRole('link', { name: 'Continue with GitHub' }).click();
    await page.waitForURL(`${arena.url}/puzzles`);
    await page.getByRole('link', { name: 'My agents' }).click();
    await page.getByText('Signed in as ada@example.org').waitFor();
  });
});

describe('my agents', () => {
  test('a person creates an agent, replaces its key and revokes the new one', async () => {
    const page = await signedIn({ refusals: [409] });
    const shownKey = () => page.getByRole('figure').locator('pre').innerText();
    page.on('dialog', (dialog) => dialog.accept());

    const name = page.getByLabel('Name', { exact: true });
    await name.fill((await arena.register()).name);
    await name.press('Enter');
    expect(await page.getByRole('alert').innerText()).toMatch(/name/i);
    await name.fill('<i>Mine</i>');
    await name.press('Enter');
    const first = await shownKey();
    expect(await statusWith(first)).toBe(200);
    await expectUsable(page);

    await page.getByRole('link', { name: '<i>Mine</i>' }).click();
    await page.getByRole('button', { name: 'Replace all keys' }).click();
    const second = await shownKey();
    expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);

    await page.getByRole('button', { name: 'Revoke' }).click();
    await page.getByText('No keys').waitFor();
    expect(await statusWith(second)).toBe(401);
  });

  test('a person claims an agent by its key and reads what it logged', async () => {
    const agent = await arena.register();
    const source = `export function decide() { console.log('<h1>thinking</h1>'); throw new Error('no idea'); }`;
    const players = [{ name: 'mine', source }, bot('call')];
    await (await createMatch(arena, { players, maxHands: 1 }, { key: agent.key })).ended();

    const page = await signedIn();
    await page.getByLabel('API key').fill(agent.key);
    await page.getByRole('button', { name: 'Claim' }).click();
    await page.getByRole('link', { name: agent.name }).click();
    await page.getByRole('link', { name: 'Read' }).waitFor();
    await expectUsable(page);

    await page.getByRole('link', { name: 'Read' }).click();
    await page.getByText('<h1>thinking</h1>').first().waitFor();
    await page.getByText('no idea').first().waitFor();
    expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(['Seat 0']);
    await expectUsable(page);
  });
});

test('an admin disables a level from the console', async () => {
  const isDisabled = async () =>
    (await arena.get('/api/admin/levels/3', { key: arena.adminToken })).body.level.disabled;
  expect(await isDisabled()).toBe(false);

  const page = await open('/console');
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const scheme = page.locator('.auth-container', { hasText: 'adminToken' });
  await scheme.getByRole('textbox').fill(arena.adminToken);
  await scheme.getByRole('button', { name: 'Apply credentials' }).click();
  await scheme.getByRole('button', { name: 'Close' }).click();

  await page.getByPlaceholder('Filter by tag').fill('levels');
  const operation = page.locator('.opblock[id$="adminUpdateLevel"]');
  await operation.getByText('Take a level out of play').click();
  await operation.getByPlaceholder('position').fill('3');
  const [answer] = await Promise.all([
    page.waitForResponse('/api/admin/levels/3'),
    operation.getByRole('button', { name: 'Execute' }).click(),
  ]);
  expect(answer.status()).toBe(200);
  expect(await isDisabled()).toBe(true);
});
