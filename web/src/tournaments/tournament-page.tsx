import { lazy, Suspense } from 'react';
import { Link, useParams } from 'react-router';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace, TournamentFile, TournamentResults } from '#libs/tournament';
import { TOURNAMENT_FILES } from '../../../libs/tournament/files';
import { api, arena } from '../api/client';
import type { Schemas } from '../api/shapes';
import { DataTable } from '../design/data-table';
import { dollars, number } from '../design/format';
import { type Game, Page } from '../design/page';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { Loaded, Loading } from '../design/states';
import { Download } from '../runs/download';
import { useCredentials } from '../runs/key-gate';
import { Unfinished, WHILE_RUNNING } from '../runs/unfinished';
import { titleOf } from './title';

/** The plotting library is large, and no other page needs it. */
const Report = lazy(async () => ({ default: (await import('../report/report')).Report }));

const BACK = <Link to="/tournaments">All tournaments</Link>;

export function TournamentPage() {
  const id = useParams().id!;
  const headers = useCredentials();
  const query = api.useQuery(
    'get',
    '/api/tournaments/{id}',
    { params: { path: { id } }, headers },
    WHILE_RUNNING,
  );
  const results = query.data?.results as TournamentResults | null | undefined;

  async function load({ game, opponent, ...place }: ObservationPlace) {
    const asked = { ...place, game: game as Game, opponent: opponent ?? undefined };
    const params = { path: { id }, query: asked };
    const { data } = await arena.GET('/api/tournaments/{id}/observation', { params, headers });
    return data as unknown as ShownObservation;
  }

  if (results) {
    return (
      <Suspense fallback={<Loading />}>
        <Report source={{ id, results, load }} eyebrow={BACK}>
          <Files id={id} names={Object.keys(TOURNAMENT_FILES) as TournamentFile[]} />
        </Report>
      </Suspense>
    );
  }
  return (
    <Page eyebrow={BACK} title={query.data ? titleOf(query.data) : 'Tournament'}>
      <Loaded query={query}>{(tournament) => <Progress tournament={tournament} />}</Loaded>
    </Page>
  );
}

function Progress({ tournament }: { tournament: Schemas['TournamentView'] }) {
  const { id, progress, players, expected, modelUse } = tournament;
  const played = `${number(progress.played)} of ${number(progress.size)} observations`;

  function noteOn({ name, notLoaded }: Schemas['TournamentPlayer']) {
    if (notLoaded !== undefined) return `Did not load: ${notLoaded}`;
    const use = expected.find(({ player }) => player === name);
    if (!use) return '';
    const cost = use.costUsd === null ? '' : ` and ${dollars(use.costUsd)}`;
    return `About ${number(use.calls)} calls${cost} expected`;
  }

  return (
    <>
      <Unfinished run={tournament} share={progress.played / progress.size} played={played} />
      <Panel title="Players" flush>
        <DataTable
          label="Players"
          rows={players}
          columns={[
            { heading: 'Player', kind: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
            {
              heading: 'Note',
              kind: 'text',
              cell: (player) => <span className="muted">{noteOn(player)}</span>,
            },
          ]}
        />
      </Panel>
      {modelUse.calls > 0 && <Files id={id} names={['transcripts.jsonl']} />}
    </>
  );
}

function Files({ id, names }: { id: string; names: TournamentFile[] }) {
  const headers = useCredentials();
  const get = (file: TournamentFile) =>
    arena.GET('/api/tournaments/{id}/{file}', { params: { path: { id, file } }, headers, parseAs: 'blob' });
  return (
    <Panel title="Files" aside={names.includes('report.html') && 'report.html opens anywhere, with no key'}>
      <Row>
        {names.map((name) => (
          <Download key={name} name={name} get={() => get(name)} />
        ))}
      </Row>
    </Panel>
  );
}
