import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import type { PokerFrame } from '../api/shapes';
import { Badge } from '../design/badge';
import { IconButton } from '../design/button';
import { WhileConnected } from '../playback/connection';
import { type Player, useAdvance, usePlayer } from '../playback/use-player';
import { restAfter } from '../poker/hand/pacing';
import { type Match, usePlayhead } from '../poker/match/use-playhead';
import { PokerTable } from '../poker/table/poker-table';
import { EXAMPLE_HAND } from './example-hand';
import styles from './featured-table.module.css';

const EXAMPLE_FLOP = EXAMPLE_HAND.findIndex(({ street }) => street === 'flop');

/** The newest live showcase, or an example when there is none. */
export function FeaturedTable() {
  const query = { kind: 'showcase', status: 'running', limit: 1 } as const;
  const match = api.useQuery('get', '/api/matches', { params: { query } }, KEEP_FRESH).data?.matches[0];
  return match ? <LiveTable key={match.matchId} match={match} /> : <ExampleTable />;
}

function LiveTable({ match }: { match: Match }) {
  const { frames, player, hand, query } = usePlayhead(match);
  if (frames.length === 0) return <ExampleTable />;
  return (
    <Feature frames={frames} player={player}>
      <WhileConnected trouble={query.failureReason}>
        <Badge tone="live">Live</Badge>
      </WhileConnected>
      <Link to={`/poker/matches/${match.matchId}`}>Showcase, hand {hand}</Link>
    </Feature>
  );
}

function ExampleTable() {
  const player = usePlayer(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [step, setStep] = useState(EXAMPLE_FLOP);
  useAdvance(player, String(step), restAfter(EXAMPLE_HAND[step]!), () =>
    setStep((step + 1) % EXAMPLE_HAND.length),
  );
  return (
    <Feature frames={EXAMPLE_HAND.slice(0, step + 1)} player={player}>
      An example hand
    </Feature>
  );
}

interface FeatureProps {
  frames: readonly PokerFrame[];
  player: Player;
  children: ReactNode;
}

function Feature({ frames, player: { playing, play, pause }, children }: FeatureProps) {
  return (
    <figure className={styles.feature}>
      <PokerTable frames={frames} />
      <figcaption>
        {children}
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          onClick={playing ? pause : play}
        />
      </figcaption>
    </figure>
  );
}
