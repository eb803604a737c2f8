import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { ButtonLink } from '../design/button';
import { Figure, Figures } from '../design/figures';
import { list, number } from '../design/format';
import { Page } from '../design/page';
import { Panel } from '../design/panel';
import { Snippet } from '../design/snippet';
import { Loaded } from '../design/states';
import { GAMES } from '../observations/games';
import styles from './form.module.css';
import { LocalTime } from './local-time';
import { ContestStandings } from './standings';
import { ContestBadge, FinalProgress } from './status';
import { gameOf, useContest } from './use-contest';

export function ContestPage() {
  const query = useContest();
  const { data } = query;
  return (
    <Page
      game={gameOf(data)}
      title={data?.title ?? 'Contest'}
      eyebrow={
        <>
          <Link to="/contests">All contests</Link>
          {data && <ContestBadge contest={data} />}
        </>
      }
      lead={data && <Deadline contest={data} />}
      actions={
        data && (
          <>
            <ButtonLink tone="primary" to="entry">
              {data.status === 'open' ? 'Submit' : 'Your entry'}
            </ButtonLink>
            <ButtonLink to="organise">Organise</ButtonLink>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(contest) => (
          <>
            <FinalProgress contest={contest} />
            <ContestStandings contest={contest} reportLink={<Link to="report">Report and replays</Link>} />
            <Terms contest={contest} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function Deadline({
  contest: { status, deadline, closesAt },
}: {
  contest: Schemas['ContestSummary'];
}) {
  return (
    <>
      Deadline: <LocalTime at={deadline} />.
      {status === 'open' && closesAt !== deadline && (
        <>
          {' '}
          The final waits for an extension until <LocalTime at={closesAt} />.
        </>
      )}
    </>
  );
}

function Terms({ contest }: { contest: Schemas['ContestView'] }) {
  const { id, games, clock, entrantCount, readyCount, seedHash, seed } = contest;
  return (
    <Panel title="How it is played">
      <Figures>
        <Figure label="Games">{list(games.map((game) => GAMES[game].title))}</Figure>
        <Figure label="Entrants" note={`${number(readyCount)} with working code`}>
          {number(entrantCount)}
        </Figure>
        <Figure label="Clock" note={`and ${number(clock.incrementMs)} ms for each decision`}>
          {number(clock.startMs)} ms
        </Figure>
      </Figures>
      <p>
        The final's seed was drawn when the contest opened, and is kept secret until the results are
        published. Its SHA-256 is <code className={styles.hash}>{seedHash}</code>.
      </p>
      {seed && (
        <Snippet label="Check the final, with the arena installed">{`npx --no-install arena verify ${location.origin}/contests/${id}`}</Snippet>
      )}
    </Panel>
  );
}
