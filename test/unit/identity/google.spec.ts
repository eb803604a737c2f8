import { execFileSync } from 'node:child_process';

const built = (file) => new URL(`../../../dist/src/identity/sign-in/${file}`, import.meta.url).href;

// In a process of its own, which has no `fetch` and so can reach nobody.
const PRINT_SIGN_IN_PAGE = `
  import { Google } from '${built('oauth/google.js')}';
  import { SignInSettings } from '${built('sign-in-settings.js')}';
  delete globalThis.fetch;
  const { google, googleIssuer } = new SignInSettings();
  const configuration = await new Google(google, googleIssuer).configuration();
  console.log(configuration.serverMetadata().authorization_endpoint);`;

test('sending a browser to Google itself needs no request from the arena', () => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', PRINT_SIGN_IN_PAGE], {
    env: { GOOGLE_CLIENT_ID: 'arena', GOOGLE_CLIENT_SECRET: 'secret' },
    encoding: 'utf8',
  });
  expect(printed.trim()).toBe('https://accounts.google.com/o/oauth2/v2/auth');
});
