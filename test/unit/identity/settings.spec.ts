import { IdentitySettings } from '../../../src/identity/identity-settings.js';
import { SignInSettings } from '../../../src/identity/sign-in/sign-in-settings.js';

afterEach(() => jest.restoreAllMocks());

test.each([
  [{ SMTP_URL: 'smtp://mail.test' }, 'SMTP_URL also needs MAIL_FROM'],
  [{ SMTP_URL: 'mail.test:587', MAIL_FROM: 'a@b.test' }, 'SMTP_URL must be a URL that starts with smtp://'],
  [{ MAIL_FROM: 'Agent Arena' }, 'MAIL_FROM must be an address'],
  [{ GOOGLE_CLIENT_ID: 'id' }, 'GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together'],
  [{ GITHUB_CLIENT_SECRET: 'secret' }, 'GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET must be set together'],
  [{ ADMIN_EMAILS: 'a@b.test; c@d.test' }, 'ADMIN_EMAILS must be email addresses separated by commas'],
])('the settings %j stop the start', (env, message) => {
  jest.replaceProperty(process, 'env', env);
  expect(() => [new IdentitySettings(), new SignInSettings()]).toThrow(message);
});
