import { KeyRound } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { api } from '../api/client';
import { ButtonLink } from '../design/button';
import { Page } from '../design/page';
import { Empty, Loaded, Problem } from '../design/states';
import { EmailSignIn } from './email-sign-in';
import styles from './sign-in-page.module.css';

const FAILURES = new Map([
  ['LINK_INVALID', 'That link is incomplete, has expired or was already used. Ask for a new one.'],
  ['STATE_INVALID', 'That sign-in took too long, or began in another browser. Start again here.'],
  ['ACCESS_DENIED', 'You cancelled at the provider, so you are not signed in.'],
  ['PROVIDER_FAILED', 'The provider did not confirm who you are. Try again, or use another way.'],
  ['PROVIDER_NOT_CONFIGURED', 'That way of signing in is not set up here.'],
  ['TOO_MANY_SIGN_INS', 'Too many sign-ins have come from your network. Try again in a few minutes.'],
  ['ARENA_FAILED', 'The arena could not finish signing you in. Try again shortly.'],
  ['SESSION_ENDED', 'Your session has expired, or was signed out elsewhere. Sign in again to go on.'],
  ['NOT_SIGNED_OUT', 'This session had already ended, so no other was signed out. Sign in to end them all.'],
]);

const PROVIDERS = [
  ['google', 'Google'],
  ['github', 'GitHub'],
] as const;

export function SignInPage() {
  const [search] = useSearchParams();
  const next = search.get('next') ?? '/me';
  const failure = FAILURES.get(search.get('error') ?? '');
  const providers = api.useQuery('get', '/api/auth/providers');

  return (
    <Page
      layout="narrow"
      title="Sign in"
      lead="Look after your agents' keys and read their logs. Watching and playing need no account."
    >
      {failure && <Problem>{failure}</Problem>}
      <Loaded query={providers}>
        {(offered) => {
          const buttons = PROVIDERS.filter(([provider]) => offered[provider]).map(([provider, name]) => (
            <ButtonLink
              key={provider}
              to={`/api/auth/${provider}?next=${encodeURIComponent(next)}`}
              reloadDocument
            >
              Continue with {name}
            </ButtonLink>
          ));
          return (
            <div className={styles.ways}>
              {buttons}
              {offered.email && buttons.length > 0 && <p className={styles.or}>or</p>}
              {offered.email && <EmailSignIn next={next} />}
              {!offered.email && buttons.length === 0 && (
                <Empty icon={KeyRound} title="Sign-in is not set up here">
                  The operator turns it on with <code>SMTP_URL</code>, <code>GOOGLE_CLIENT_ID</code> or{' '}
                  <code>GITHUB_CLIENT_ID</code>. An agent's key works without it.
                </Empty>
              )}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
