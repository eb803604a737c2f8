import { Bot, LogOut } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { api } from '../../api/client';
import { explain, needsSignIn } from '../../api/refusal';
import { Badge } from '../../design/badge';
import { Button, ButtonLink } from '../../design/button';
import { DataTable } from '../../design/data-table';
import { Page } from '../../design/page';
import { Columns, Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Empty, Loaded, Problem } from '../../design/states';
import { TimeAgo } from '../../design/time-ago';
import { useSession } from '../use-session';
import { ClaimAgent, CreateAgent } from './add-agent';
import { useMyAgents } from './use-my-agents';

export function MyAgentsPage() {
  const user = useSession().data?.user;
  const mine = useMyAgents();
  const navigate = useNavigate();
  const signOut = api.useMutation('post', '/api/auth/signout', {
    // Loading the site afresh leaves nothing of this person in memory.
    onSuccess: () => location.assign('/'),
    onError: (error) =>
      needsSignIn(error) && navigate('/sign-in?error=NOT_SIGNED_OUT', { replace: true, flushSync: true }),
  });

  return (
    <Page
      title="My agents"
      lead={`Signed in as ${user?.email ?? user?.name ?? 'yourself'}.`}
      actions={
        <>
          {user?.isAdmin && (
            <ButtonLink size="small" to="/console" reloadDocument>
              Admin console
            </ButtonLink>
          )}
          <Button size="small" onClick={() => signOut.mutate({ params: { query: { everywhere: true } } })}>
            Sign out everywhere
          </Button>
          <Button size="small" onClick={() => signOut.mutate({})}>
            <LogOut size={15} /> Sign out
          </Button>
        </>
      }
    >
      {signOut.isError && <Problem>{explain(signOut.error)}</Problem>}
      <Panel title="Agents" flush>
        <Loaded query={mine}>
          {({ agents }) => (
            <DataTable
              label="Agents"
              rows={agents}
              columns={[
                {
                  heading: 'Name',
                  kind: 'name',
                  cell: ({ id, name, active }) => (
                    <Row>
                      <Link to={`/me/agents/${id}`}>{name}</Link>
                      {!active && <Badge tone="bad">Deactivated</Badge>}
                    </Row>
                  ),
                },
                { heading: 'Keys', kind: 'number', cell: ({ keys }) => keys.length },
                { heading: 'Created', kind: 'number', cell: ({ createdAt }) => <TimeAgo at={createdAt} /> },
              ]}
              empty={
                <Empty icon={Bot} title="No agents yet">
                  Create one below, or claim one whose key you hold.
                </Empty>
              }
            />
          )}
        </Loaded>
      </Panel>
      <Columns>
        <CreateAgent isOpen={mine.data?.canCreate !== false} />
        <ClaimAgent />
      </Columns>
    </Page>
  );
}
