import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Standing } from '#libs/tournament';
import { Figure, Figures } from '../design/figures';
import { number as inDigits, words } from '../design/format';
import { Page } from '../design/page';
import { Columns, Panel } from '../design/panel';
import { FaultFigures, ModelFigures } from '../observations/conduct-figures';
import { FirstFaults } from '../observations/first-faults';
import { observationName } from '../observations/games';
import { OpenObservation } from '../observations/open-observation';
import { conductOf } from './conduct';
import { ObservationLinks } from './links';
import { Pairs } from './pairs';
import { PartTabs } from './part-tabs';
import { type GamePart, gamesIn, intervalText, type Part, rangeText, standingOf } from './parts';
import styles from './report.module.css';
import { addressOf, useSource } from './source';

export function PlayerView({ part, standing }: { part: Part; standing: Standing }) {
  const { results } = useSource();
  const { player, rank, score, ci95 } = standing;
  const { id, game, measure } = part;
  const { decisions, faults, modelUse } = conductOf(player, part, results);
  return (
    <Page
      game={game}
      title={player}
      eyebrow={<Link to={addressOf({ game: id })}>Back to the standings</Link>}
    >
      <PartTabs current={part} player={player} />
      <Columns>
        <Panel title="Result">
          <Figures>
            <Figure label="Rank" note={`Range: ${rangeText(standing)}`}>
              {rank} of {inDigits(part.ranking.standings.length)}
            </Figure>
            <Figure label={measure.shortUnit} note={`95%: ${intervalText(ci95, measure.score)}`}>
              {measure.score(score)}
            </Figure>
          </Figures>
        </Panel>
        <Panel title="Conduct">
          <FaultFigures decisions={decisions} faults={faults} />
        </Panel>
      </Columns>
      {modelUse && (
        <Panel title="Its model">
          <ModelFigures use={modelUse} />
        </Panel>
      )}
      {gamesIn(part, results).map((each) => (
        <Replays key={each.game} part={each} player={player} />
      ))}
      <Pairs part={part} player={player} />
    </Page>
  );
}

function Replays({ part: { game, measure, ranking }, player }: { part: GamePart; player: string }) {
  const { holds } = useSource();
  const navigate = useNavigate();
  const standing = standingOf(ranking, player)!;
  const opponents = ranking.standings.map((other) => other.player).filter((name) => name !== player);
  const [opponent, setOpponent] = useState(standing.best[0]?.opponent ?? null);
  const kinds = (['best', 'worst', 'faulty'] as const).filter((kind) => standing[kind].length > 0);
  return (
    <Panel game={game} title={`${measure.title}: replays`} aside={game === 'poker' && 'With luck taken out'}>
      <div className={styles.replays}>
        {kinds.map((kind) => (
          <div key={kind}>
            <h3 className="eyebrow">{kind === 'faulty' ? 'With a fault' : words(kind)}</h3>
            <ObservationLinks game={game} player={player} links={standing[kind]} />
          </div>
        ))}
      </div>
      <FirstFaults
        game={game}
        faults={standing.firstFaults}
        where={(number) => observationName(game, number)}
      />
      {!holds && (
        <OpenObservation
          game={game}
          size={ranking.size}
          onOpen={(number) => void navigate(addressOf({ game, player, opponent, number }))}
        >
          {opponent !== null && (
            <label>
              against
              <select value={opponent} onChange={(event) => setOpponent(event.target.value)}>
                {opponents.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
        </OpenObservation>
      )}
    </Panel>
  );
}
