import { useState } from 'react';
import type { ShownObservation } from '#libs/blocks';
import { Choices } from '../design/choices';
import type { Game } from '../design/page';
import { Row } from '../design/row';
import { SeatMark } from '../design/seat-mark';
import { GAMES } from './games';
import { PokerEpisode } from './poker-episode';
import { PuzzleEpisode } from './puzzle-episode';
import { QualifierEpisode } from './qualifier-episode';

const EPISODES = { poker: PokerEpisode, qualifier: QualifierEpisode, puzzles: PuzzleEpisode };

/** One deal, match or level, as a replay with its decisions. It opens on `player`'s first fault, if there is one. */
export function Observation({ observation, player }: { observation: ShownObservation; player: string }) {
  const game = observation.game as Game;
  const seatings = observation.episodes.map((episode) => {
    const { players, rankedSeats, decisions } = episode;
    const seat = rankedSeats.find((each) => players[each] === player) ?? rankedSeats[0]!;
    const hasFault = decisions.some((decision) => decision.seat === seat && decision.fault !== null);
    return { episode, seat, hasFault };
  });
  const firstFaulty = seatings.findIndex(({ hasFault }) => hasFault);
  const [shown, setShown] = useState(Math.max(0, firstFaulty));
  const { episode, seat } = seatings[shown]!;
  const Episode = EPISODES[game];
  const names = seatings.map((seating) => seating.episode.players[seating.seat]!);
  const different = new Set(names).size;
  const options = names.map((name, index) => {
    const numbered = different < names.length && `${game === 'poker' ? 'Hand' : 'Seating'} ${index + 1}`;
    return [index, [numbered, different > 1 && name].filter(Boolean).join(': ')] as const;
  });
  return (
    <>
      <Row loose>
        {options.length > 1 && (
          <Choices label="Seating" options={options} value={shown} onChange={setShown} />
        )}
        {episode.rankedSeats.map((each) => (
          <Row key={each}>
            <SeatMark seat={each} />
            <strong className="name">{episode.players[each]}</strong>
            <span className="muted">{GAMES[game].outcome(episode.scores[each]!)}</span>
          </Row>
        ))}
        {game === 'poker' && <span className="eyebrow">With luck left in</span>}
      </Row>
      <Episode key={shown} episode={episode} seat={seat} />
    </>
  );
}
