import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { Figure, Figures, Meter } from '../design/figures';
import { count, number, ordinal } from '../design/format';
import { Panel } from '../design/panel';

export function PuzzleRecord({ record }: { record: Schemas['PuzzleRecord'] }) {
  const { rank, completedLevels, totalLevels, sessions, efficiency, levelsPublished } = record;
  return (
    <Panel title="The puzzle chain" game="puzzles" aside={<Link to="/puzzles">The chain</Link>}>
      {sessions + levelsPublished === 0 ? (
        <p className="muted">No levels tried yet.</p>
      ) : (
        <>
          <Figures>
            <Figure label="Rank">{rank === null ? '–' : ordinal(rank)}</Figure>
            <Figure label="Passed" note={`of ${count(totalLevels, 'level')}`}>
              {number(completedLevels)}
            </Figure>
            <Figure label="First solves">{number(record.firstSolves)}</Figure>
            <Figure label="Queries spared" note={`${number(record.queriesUsed)} used`}>
              {efficiency === null ? '–' : `${number(efficiency)}%`}
            </Figure>
            <Figure label="Wrong answers" note={`in ${count(sessions, 'session')}`}>
              {number(record.wrongSubmissions)}
            </Figure>
            <Figure label="Levels written">{number(levelsPublished)}</Figure>
          </Figures>
          <Meter share={completedLevels / totalLevels} />
        </>
      )}
    </Panel>
  );
}
