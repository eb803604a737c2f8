import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { KEEP_FRESH } from '../api/query-client';
import { Loaded } from '../design/states';
import { useSession } from './use-session';

/** Sends a stranger, or someone whose session has ended, to sign in, and back here afterwards. */
export function SignedIn() {
  const { pathname, search } = useLocation();
  const session = useSession(KEEP_FRESH);
  const [hadSession, setHadSession] = useState(false);
  if (session.data?.user && !hadSession) setHadSession(true);
  const query = new URLSearchParams({
    ...(hadSession && { error: 'SESSION_ENDED' }),
    next: pathname + search,
  });
  return (
    <Loaded query={session}>
      {({ user }) =>
        user ? <Outlet key={user.id} /> : <Navigate to={`/sign-in?${query.toString()}`} replace />
      }
    </Loaded>
  );
}
