import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation, useOutletContext } from 'react-router';
import { useSession } from '../account/use-session';
import { api, arena } from '../api/client';
import { OneFieldForm } from '../design/one-field-form';
import { Page } from '../design/page';
import { Loading } from '../design/states';
import { useContestId } from './use-contest';

/** Who reads a private page. A reader who is signed in needs no header. */
export interface Reader {
  isOrganiser: boolean;
  headers: Record<string, string>;
  /** The page that the reader's other pages are below. */
  home: string;
}

export const useReader = () => useOutletContext<Reader>();

interface GateProps extends Omit<Reader, 'headers'> {
  /** Undefined while that is not known. */
  isSignedIn: boolean | undefined;
  title: string;
  label: string;
  check: (headers: Reader['headers']) => Promise<unknown>;
  children: ReactNode;
}

/** A key or token is kept in memory for as long as the tab stays on the site, and nowhere else. */
function Gate({ isOrganiser, home, isSignedIn, title, label, check, children }: GateProps) {
  const queryKey = ['credentials', isOrganiser || home];
  const client = useQueryClient();
  const { data: headers } = useQuery<Reader['headers']>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const { pathname } = useLocation();
  const checking = useMutation({
    async mutationFn(key: string) {
      const given = { authorization: `Bearer ${encodeURI(key)}` };
      await check(given);
      client.setQueryData(queryKey, given);
    },
  });
  if (headers ?? isSignedIn)
    return <Outlet context={{ isOrganiser, home, headers: headers ?? {} } satisfies Reader} />;
  if (isSignedIn === undefined) return <Loading />;
  return (
    <Page layout="narrow" title={title} lead={children}>
      <OneFieldForm
        label={label}
        type="password"
        submit="Open"
        progress={checking}
        onSubmit={(key) => checking.mutate(key)}
      />
      <p>
        Or <Link to={`/sign-in?next=${encodeURIComponent(pathname)}`}>sign in</Link>{' '}
        {isOrganiser ? "with an admin's address." : 'with the address that is on the list.'}
      </p>
    </Page>
  );
}

export function OrganiserGate() {
  const { data, isPending } = useSession();
  const id = useContestId() as string | undefined;
  return (
    <Gate
      isOrganiser
      home={`/contests/${id ?? ''}/organise`}
      isSignedIn={isPending ? undefined : (data?.user?.isAdmin ?? false)}
      title="Organise a contest"
      label="Admin token"
      check={(headers) => arena.GET('/api/admin/quotas', { headers })}
    >
      Give the admin token, which the arena printed when it started. It is held in memory and never saved.
    </Gate>
  );
}

export function EntrantGate() {
  const id = useContestId();
  const session = useSession();
  const enabled = Boolean(session.data?.user);
  const entered = api.useQuery('get', '/api/contests/entered', {}, { enabled });
  const isEntered = enabled && (entered.data?.contests.some((contest) => contest.id === id) ?? false);
  return (
    <Gate
      isOrganiser={false}
      home={`/contests/${id}/entry`}
      isSignedIn={session.isPending || (enabled && entered.isPending) ? undefined : isEntered}
      title="Your entry"
      label="Your key"
      check={(headers) => arena.GET('/api/contests/{id}/entry', { params: { path: { id } }, headers })}
    >
      {enabled && "The address that you signed in with is not on this contest's list. "}
      Give the key that you got from the organiser. It is held in memory and never saved.
    </Gate>
  );
}
