import { useMutation } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { arena } from '../../api/client';
import { Badge } from '../../design/badge';
import { Button } from '../../design/button';
import { DataTable } from '../../design/data-table';
import { number } from '../../design/format';
import { Page } from '../../design/page';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Empty, Loaded } from '../../design/states';
import { Download } from '../../runs/download';
import { Deadline } from '../contest-page';
import { Form, Refused } from '../form';
import { ContestStandings } from '../standings';
import { ContestBadge, FinalProgress } from '../status';
import { gameOf } from '../use-contest';
import { ClassList } from './class-list';
import { SettingsFields, settingsIn } from './settings-fields';
import { type Organised, useChange, useOrganised, useRequest } from './use-organised';

export function OrganisePage() {
  const query = useOrganised();
  const { data } = query;
  return (
    <Page
      game={gameOf(data)}
      title={data?.title ?? 'Contest'}
      eyebrow={
        <>
          <Link to=".." relative="path">
            What the public sees
          </Link>
          {data && <ContestBadge contest={data} />}
        </>
      }
      lead={data && <Deadline contest={data} />}
    >
      <Loaded query={query}>
        {(contest) => (
          <>
            <FinalProgress contest={contest} />
            <Results contest={contest} />
            <ClassList contest={contest} />
            <Entrants contest={contest} />
            <ContestStandings contest={contest} reportLink={<Link to="report">Report and replays</Link>} />
            <Settings contest={contest} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Results({ contest: { status, publishedAt, final } }: { contest: Organised }) {
  const request = useRequest();
  const asBlob = { ...request, parseAs: 'blob' } as const;
  const act = useChange((action: 'publish' | 'retry') =>
    arena.POST(`/api/admin/contests/{id}/${action}`, request),
  );
  if (status !== 'finished' && !final?.failure) return null;
  const report = { ...asBlob, params: { path: { ...request.params.path, file: 'report.html' } } } as const;
  return (
    <Panel title="Results" aside={publishedAt ? 'Published' : 'Only you can see them'}>
      <Row>
        {status === 'finished' ? (
          <>
            <Download
              name="grades.xlsx"
              get={() => arena.GET('/api/admin/contests/{id}/grades.xlsx', asBlob)}
            />
            <Download
              name="grades.csv"
              get={() => arena.GET('/api/admin/contests/{id}/grades.csv', asBlob)}
            />
            <Download
              name="report.html"
              get={() => arena.GET('/api/admin/contests/{id}/files/{file}', report)}
            />
          </>
        ) : (
          <Button onClick={() => act.mutate('retry')}>Start the final again</Button>
        )}
      </Row>
      {status === 'finished' && !publishedAt && (
        <>
          <p>
            Publishing shows everyone the standings, the replays and the seed. After that, no extension can be
            granted.
          </p>
          <Row>
            <Button tone="primary" disabled={act.isPending} onClick={() => act.mutate('publish')}>
              Publish
            </Button>
          </Row>
        </>
      )}
      <Refused progress={act} />
    </Panel>
  );
}

function Entrants({ contest: { entrants, readyCount } }: { contest: Organised }) {
  const request = useRequest();
  const pinned = () => arena.GET('/api/admin/contests/{id}/submissions.zip', { ...request, parseAs: 'blob' });
  return (
    <Panel title="Entrants" aside={readyCount > 0 && <Download name="submissions.zip" get={pinned} />} flush>
      <DataTable
        label="Entrants"
        rows={entrants}
        empty={<Empty icon={Users} title="Nobody is enrolled yet" />}
        columns={[
          {
            heading: 'Name',
            kind: 'name',
            cell: ({ id, name }) => <Link to={`entrants/${id}`}>{name}</Link>,
          },
          { heading: 'Address', optional: true, cell: ({ email }) => email },
          { heading: 'Number', optional: true, cell: (entrant) => entrant.number },
          { heading: 'Public name', optional: true, cell: ({ publicName }) => <bdi>{publicName}</bdi> },
          {
            heading: 'Sent',
            kind: 'number',
            optional: true,
            cell: ({ submissions }) => number(submissions.length),
          },
          { heading: 'State', cell: (entrant) => <State entrant={entrant} /> },
        ]}
      />
    </Panel>
  );
}

function State({
  entrant: { disqualified, extension, pinnedId, submissions },
}: {
  entrant: Organised['entrants'][0];
}) {
  if (disqualified !== null) return <Badge tone="bad">Disqualified</Badge>;
  return (
    <Row>
      {pinnedId ? (
        <Badge tone="good">Ready</Badge>
      ) : (
        <Badge>{submissions.length > 0 ? 'None passed' : 'Nothing yet'}</Badge>
      )}
      {extension && <Badge tone="accent">Extension</Badge>}
    </Row>
  );
}

function Settings({ contest }: { contest: Organised }) {
  const request = useRequest();
  const navigate = useNavigate();
  const save = useChange((data: FormData) =>
    arena.PATCH('/api/admin/contests/{id}', { ...request, body: settingsIn(data, contest) }),
  );
  const remove = useMutation({
    mutationFn: () => arena.DELETE('/api/admin/contests/{id}', request),
    onSuccess: () => navigate('/contests'),
  });
  const question = `Delete "${contest.title}" for good, with its list, all submissions and the results?`;
  return (
    <Panel
      title="Settings"
      aside={contest.status !== 'open' && 'A change to how it is played starts the final again'}
    >
      <Form submit="Save" progress={save} onSubmit={save.mutate}>
        <SettingsFields contest={contest} />
      </Form>
      {save.isSuccess && <p role="status">Saved.</p>}
      <Row>
        <Button tone="danger" size="small" onClick={() => confirm(question) && remove.mutate()}>
          Delete the contest
        </Button>
      </Row>
      <Refused progress={remove} />
    </Panel>
  );
}
