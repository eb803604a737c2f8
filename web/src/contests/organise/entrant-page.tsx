import { Link, useParams } from 'react-router';
import { api, arena } from '../../api/client';
import { NewKey } from '../../account/my-agents/new-key';
import type { Schemas } from '../../api/shapes';
import { Button } from '../../design/button';
import { Page } from '../../design/page';
import { Columns, Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Loaded, Problem } from '../../design/states';
import { SubmissionList } from '../entry/submission-list';
import { Field, Form, Refused, textIn } from '../form';
import { useReader } from '../gates';
import { fromField, LocalTime, READERS_ZONE } from '../local-time';
import { useChange, useOrganised, useRequest } from './use-organised';

interface OfEntrant {
  entrant: Schemas['OrganisersEntry'];
}

export function EntrantPage() {
  const query = useOrganised();
  const { entrantId } = useParams();
  const entrant = query.data?.entrants.find(({ id }) => id === entrantId);
  return (
    <Page
      title={entrant?.name ?? 'Entrant'}
      eyebrow={<Link to={useReader().home}>{query.data?.title ?? 'The contest'}</Link>}
      lead={
        entrant && (
          <>
            {entrant.email ?? 'No address'}. Deadline: <LocalTime at={entrant.deadline} />.
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          entrant ? (
            <>
              <SubmissionList entry={entrant} />
              <Columns>
                <Extension entrant={entrant} />
                <Disqualification entrant={entrant} />
              </Columns>
              <Columns>
                <PublicName entrant={entrant} />
                <LostKey entrant={entrant} />
              </Columns>
            </>
          ) : (
            <Problem>This contest has no such entrant.</Problem>
          )
        }
      </Loaded>
    </Page>
  );
}

function useEntrantChange({ id: entrantId }: OfEntrant['entrant']) {
  const { params, headers } = useRequest();
  return useChange((body: Schemas['ChangeEntrantRequest']) =>
    arena.PATCH('/api/admin/contests/{id}/entrants/{entrantId}', {
      params: { path: { ...params.path, entrantId } },
      headers,
      body,
    }),
  );
}

function Extension({ entrant }: OfEntrant) {
  const change = useEntrantChange(entrant);
  const takeBack = (
    <Button size="small" onClick={() => change.mutate({ extension: null })}>
      Take it back
    </Button>
  );
  return (
    <Panel title="Extension" aside={entrant.extension && takeBack}>
      <Form
        submit="Grant"
        tone="plain"
        progress={change}
        onSubmit={(data) => change.mutate({ extension: fromField(textIn(data, 'until')) })}
      >
        <Field
          label="Until"
          name="until"
          type="datetime-local"
          step="any"
          required
          hint={`In ${READERS_ZONE}. The final waits for it.`}
        />
      </Form>
    </Panel>
  );
}

function Disqualification({ entrant }: OfEntrant) {
  const change = useEntrantChange(entrant);
  const { disqualified } = entrant;
  const send = (data: FormData) =>
    change.mutate({ disqualified: disqualified === null ? textIn(data, 'reason') : null });
  return (
    <Panel title="Disqualification">
      <Form
        submit={disqualified === null ? 'Disqualify' : 'Let this entrant count again'}
        tone={disqualified === null ? 'danger' : 'plain'}
        progress={change}
        onSubmit={send}
      >
        {disqualified === null ? (
          <Field
            label="Reason"
            name="reason"
            required
            maxLength={500}
            hint="Only this entrant sees it. The others' scores are worked out again."
          />
        ) : (
          <p role="status">Disqualified: {disqualified}</p>
        )}
      </Form>
    </Panel>
  );
}

function PublicName({ entrant }: OfEntrant) {
  const change = useEntrantChange(entrant);
  return (
    <Panel title="Public name">
      <Form
        submit="Rename"
        tone="plain"
        progress={change}
        onSubmit={(data) => change.mutate({ publicName: textIn(data, 'name') })}
      >
        <Field
          label="Name"
          name="name"
          required
          defaultValue={entrant.publicName}
          hint="After the deadline, a new name has the final played again."
        />
      </Form>
    </Panel>
  );
}

function LostKey({ entrant: { agentId, name } }: OfEntrant) {
  const { headers } = useReader();
  const issue = api.useMutation('post', '/api/admin/agents/{agentId}/keys');
  return (
    <Panel title="Key">
      {issue.data ? (
        <NewKey answer={{ ...issue.data, agent: { ...issue.data.agent, name } }} onDone={issue.reset} />
      ) : (
        <>
          <p>A new key replaces one that is lost, or that others have seen.</p>
          <Row>
            <Button
              onClick={() =>
                issue.mutate({ params: { path: { agentId } }, headers, body: { keepOthers: false } })
              }
            >
              Issue a new key
            </Button>
          </Row>
        </>
      )}
      <Refused progress={issue} />
    </Panel>
  );
}
