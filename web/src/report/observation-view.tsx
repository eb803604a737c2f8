import { useQuery } from '@tanstack/react-query';
import { FileX } from 'lucide-react';
import { Link } from 'react-router';
import type { ObservationPlace } from '#libs/tournament';
import { type Game, Page } from '../design/page';
import { Empty, Loaded } from '../design/states';
import { observationName } from '../observations/games';
import { Observation } from '../observations/observation';
import { addressOf, useSource } from './source';

export function ObservationView({ game, place }: { game: Game; place: ObservationPlace }) {
  const { id, load, holds } = useSource();
  const { player, opponent, number } = place;
  const isHeld = holds?.(place) ?? true;
  const query = useQuery({
    queryKey: ['observation', id, place],
    queryFn: () => load(place),
    enabled: isHeld,
    staleTime: Infinity,
  });
  return (
    <Page
      layout="stage"
      game={game}
      title={`${observationName(game, number)}: ${player}${opponent === null ? '' : ` against ${opponent}`}`}
      eyebrow={
        <>
          <Link to={addressOf({ game })}>Back to the standings</Link>
          <Link to={addressOf({ game, player })}>This player's replays</Link>
        </>
      }
    >
      {isHeld ? (
        <Loaded query={query}>
          {(observation) => <Observation observation={observation} player={player} />}
        </Loaded>
      ) : (
        <Empty icon={FileX} title="This file does not hold that replay">
          It holds only some of the best, the worst and the faulty ones.
        </Empty>
      )}
    </Page>
  );
}
