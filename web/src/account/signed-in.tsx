import { Navigate, Outlet, useLocation } from 'react-router';
import { Loaded } from '../design/states';
import { useSession } from './use-session';

/** Sends a stranger to sign in, and back here afterwards. */
export function SignedIn() {
  const { pathname } = useLocation();
  return (
    <Loaded query={useSession()}>
      {({ user }) =>
        user ? <Outlet /> : <Navigate to={`/sign-in?next=${encodeURIComponent(pathname)}`} replace />
      }
    </Loaded>
  );
}
