import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { Figure, Figures } from '../design/figures';
import { count, number, ordinal, percent } from '../design/format';
import { Columns, Panel } from '../design/panel';
import { Row } from '../design/row';
import { entryName } from '../ladders/entry-name';
import type { RatedGame } from '../ladders/ratings';
import { SkillBar } from '../ladders/skill-bar';
import { Faults, totalOf } from './faults';

type Line = Schemas['ScorecardLine'];

function Entry({ line: { version, paused } }: { line: Line }) {
  return (
    <Row>
      {entryName(version)}
      {paused && <Badge tone="bad">Paused</Badge>}
    </Row>
  );
}

/** One game of a scorecard. The figures are those of the first line, which is the newest version if there is one. */
export function RatedRecord({ game, title, lines }: { game: RatedGame; title: string; lines: Line[] }) {
  const [line] = lines;
  const ladder = <Link to={`/ladders/${game}`}>The ladder</Link>;
  if (!line) {
    return (
      <Panel title={title} game={game} aside={ladder}>
        <p className="muted">No rated matches yet.</p>
      </Panel>
    );
  }
  const { rank, rating, mu, provisional, matches, meanPlace } = line.skill;
  const { decisions, timeouts, illegalActions, errors, walkaways, meanResponseMs } = line.reliability;
  const faults = { timeouts, illegal: illegalActions, errors };
  return (
    <Panel
      title={title}
      game={game}
      aside={
        <Row loose>
          <strong>
            <Entry line={line} />
          </strong>
          {ladder}
        </Row>
      }
    >
      <Columns>
        <Figures label="Skill">
          <Figure label="Rank" note={provisional && 'Provisional'}>
            {rank === null ? '–' : ordinal(rank)}
          </Figure>
          <Figure label="Rating" note={`${number(mu, 1)} ± ${number(mu - rating, 1)}`}>
            {number(rating, 1)}
          </Figure>
          <Figure label="Matches" note={matches > 0 && `Mean place ${number(meanPlace, 1)}`}>
            {number(matches)}
          </Figure>
        </Figures>
        <Figures label="Reliability">
          <Figure label="Faults" note={<Faults faults={faults} />}>
            {percent(decisions > 0 ? totalOf(faults) / decisions : null, 1)}
          </Figure>
          <Figure label="Response" note={count(decisions, 'decision')}>
            {meanResponseMs === null ? '–' : `${number(meanResponseMs, meanResponseMs < 10 ? 1 : 0)} ms`}
          </Figure>
          <Figure label="Walked away">{number(walkaways)}</Figure>
        </Figures>
      </Columns>
      {lines.length > 1 && <Versions lines={lines} />}
    </Panel>
  );
}

function Versions({ lines }: { lines: Line[] }) {
  const skills = lines.map(({ skill }) => skill);
  return (
    <DataTable
      label="Versions"
      rows={lines}
      columns={[
        {
          heading: 'Entry',
          kind: 'name',
          cell: (line) => <Entry line={line} />,
          onPhone: ({ skill }) => count(skill.matches, 'match', 'matches'),
        },
        {
          heading: 'Rating',
          kind: 'number',
          cell: ({ skill }) => <strong>{number(skill.rating, 1)}</strong>,
        },
        { heading: 'Skill', kind: 'chart', cell: ({ skill }) => <SkillBar skill={skill} among={skills} /> },
        { heading: 'Matches', kind: 'number', optional: true, cell: ({ skill }) => number(skill.matches) },
        {
          heading: 'Faults',
          kind: 'number',
          optional: true,
          cell: ({ reliability: { timeouts, illegalActions, errors } }) =>
            number(timeouts + illegalActions + errors),
        },
      ]}
    />
  );
}
