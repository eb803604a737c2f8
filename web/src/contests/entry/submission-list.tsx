import { Inbox } from 'lucide-react';
import { Link } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { Badge } from '../../design/badge';
import { DataTable } from '../../design/data-table';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Empty } from '../../design/states';
import { useReader } from '../gates';
import { LocalTime } from '../local-time';
import { TrialBadge } from '../status';

const SHOWN_HASH_LENGTH = 12;

export function SubmissionList({ entry: { submissions, pinnedId } }: { entry: Schemas['EntryView'] }) {
  const { home } = useReader();
  return (
    <Panel title="Submissions" aside="The last one that passed is pinned for the final" flush>
      <DataTable
        label="Submissions"
        rows={submissions}
        empty={<Empty icon={Inbox} title="Nothing has been submitted" />}
        columns={[
          {
            heading: 'Submission',
            kind: 'name',
            cell: ({ id, number }) => <Link to={`${home}/submissions/${id}`}>Submission {number}</Link>,
          },
          {
            heading: 'Trial',
            cell: ({ id, status }) => (
              <Row>
                <TrialBadge status={status} />
                {id === pinnedId && <Badge tone="accent">Pinned</Badge>}
              </Row>
            ),
          },
          { heading: 'Received', kind: 'text', cell: ({ receivedAt }) => <LocalTime at={receivedAt} /> },
          {
            heading: 'SHA-256',
            optional: true,
            cell: ({ sha256 }) => <code>{sha256.slice(0, SHOWN_HASH_LENGTH)}</code>,
          },
        ]}
      />
    </Panel>
  );
}
