import { Navigate, useSearchParams } from 'react-router';
import { ButtonLink } from '../design/button';
import { Page } from '../design/page';

/** Where a mailed link leads. It waits for a click, because mail scanners open links and run their scripts. */
export function ConfirmPage() {
  const [search] = useSearchParams();
  const email = search.get('email');
  if (!email || !search.has('token')) return <Navigate to="/sign-in?error=LINK_INVALID" replace />;
  return (
    <Page
      layout="narrow"
      title="One more click"
      lead={
        <>
          You are about to sign in as <strong>{email}</strong>. If that is not your address, close this page.
        </>
      }
    >
      <ButtonLink
        tone="primary"
        size="large"
        to={`/api/auth/email/verify?${search.toString()}`}
        reloadDocument
      >
        Finish signing in
      </ButtonLink>
    </Page>
  );
}
