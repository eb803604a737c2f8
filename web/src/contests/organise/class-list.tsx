import { stringify } from 'csv-stringify/browser/esm/sync';
import { api, arena } from '../../api/client';
import type { Schemas } from '../../api/shapes';
import { Button } from '../../design/button';
import { DataTable } from '../../design/data-table';
import { count, list } from '../../design/format';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Problem } from '../../design/states';
import { Download } from '../../runs/download';
import { Field, Form, Refused } from '../form';
import styles from '../form.module.css';
import { type Organised, useChange, useRequest } from './use-organised';

export function ClassList({ contest }: { contest: Organised }) {
  const request = useRequest();
  const enrol = useChange((file: File) =>
    arena.POST('/api/admin/contests/{id}/entrants', {
      ...request,
      headers: { ...request.headers, 'content-type': 'text/csv' },
      // The bytes go as they are, in whatever encoding.
      body: file.name,
      bodySerializer: () => file,
    }),
  );
  return (
    <Panel title="Class list">
      <Form submit="Enrol" progress={enrol} onSubmit={(data) => enrol.mutate(data.get('list') as File)}>
        <Field
          label="A list saved as CSV"
          name="list"
          type="file"
          required
          accept=".csv,.tsv,.txt,.xls"
          hint="With columns for names and addresses. Sending it again adds the newcomers."
        />
      </Form>
      {enrol.data && (
        <NewKeys enrolment={enrol.data} page={`${location.origin}/contests/${contest.id}/entry`} />
      )}
      <Invitations contest={contest} />
    </Panel>
  );
}

function NewKeys({
  enrolment: { entrants, alreadyEnrolled },
  page,
}: {
  enrolment: Schemas['ContestEnrolment'];
  page: string;
}) {
  const rows = entrants.map(({ name, email, number, apiKey }) => ({
    name,
    email,
    number,
    key: apiKey,
    page,
  }));
  const file = () =>
    Promise.resolve({
      data: new Blob([stringify(rows, { header: true, bom: true, escape_formulas: true })]),
    });
  return (
    <>
      <p role="status">
        Enrolled {count(entrants.length, 'newcomer')}
        {alreadyEnrolled > 0 && `, and left ${count(alreadyEnrolled, 'row')} as they were`}.{' '}
        {entrants.length > 0 && <strong>Save their keys now: they cannot be shown again.</strong>}
      </p>
      {entrants.length > 0 && (
        <Row>
          <Download name="keys.csv" get={file} />
        </Row>
      )}
      <DataTable
        label="New keys"
        rows={entrants}
        columns={[
          { heading: 'Name', kind: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
          { heading: 'Address', optional: true, cell: ({ email }) => email ?? 'none' },
          { heading: 'Number', optional: true, cell: ({ number }) => number },
          {
            heading: 'Key',
            kind: 'text',
            cell: ({ apiKey }) => <code className={styles.hash}>{apiKey}</code>,
          },
        ]}
      />
    </>
  );
}

function Invitations({ contest: { entrants } }: { contest: Organised }) {
  const request = useRequest();
  const providers = api.useQuery('get', '/api/auth/providers').data;
  const invite = useChange(() => arena.POST('/api/admin/contests/{id}/invitations', request));
  const waiting = entrants.filter(({ email, invitedAt }) => email && !invitedAt).length;
  if (!providers || entrants.length === 0) return null;
  if (!providers.email)
    return <p className="muted">This arena sends no mail, so hand out the keys yourself.</p>;
  return (
    <>
      {waiting > 0 && (
        <Row>
          <Button disabled={invite.isPending} onClick={() => invite.mutate(undefined)}>
            Invite {count(waiting, 'entrant')} by mail
          </Button>
        </Row>
      )}
      {invite.data && <p role="status">Sent {count(invite.data.invited, 'invitation')}.</p>}
      {Boolean(invite.data?.failed.length) && (
        <Problem>The mail server did not take {list(invite.data!.failed)}.</Problem>
      )}
      <Refused progress={invite} />
    </>
  );
}
