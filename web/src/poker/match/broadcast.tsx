import { useEffect, useState } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { CopyLink } from '../../design/copy-button';
import { number } from '../../design/format';
import { Columns, Panel } from '../../design/panel';
import { Loaded } from '../../design/states';
import { Proof } from '../../playback/proof';
import { Stage } from '../../playback/stage';
import { numberWithin, useAddress } from '../../playback/use-address';
import { type CardView, seenAs } from '../hand/card-view';
import { HandLog } from '../hand/hand-log';
import { PokerTable } from '../table/poker-table';
import { CardViewChoice } from './card-view-choice';
import { ChipHistory } from './chip-history';
import { HandDecisions } from './hand-decisions';
import { MatchTransport } from './match-transport';
import { Standings } from './standings';
import { useDecisions } from './use-decisions';
import { hasOpenCards, type Match, type Position, usePlayhead } from './use-playhead';

/** The position and the view that the address asks for. */
function useAsked(match: Match): { start?: Position; view: CardView } {
  const { handsPlayed, seats } = match;
  const { hand } = useParams();
  const [search] = useSearchParams();
  // Whoever starts watching with the cards hidden keeps that view when the match ends and they could be opened.
  const cards = hasOpenCards(match) ? (search.get('cards') ?? 'open') : 'shown';
  return {
    view: cards === 'open' || cards === 'shown' ? cards : numberWithin(cards, 0, seats.length - 1),
    start: hand
      ? { hand: numberWithin(hand, 1, handsPlayed + 1), step: numberWithin(search.get('step'), 0, Infinity) }
      : undefined,
  };
}

interface BroadcastProps {
  match: Match;
  /** Told why a hand does not arrive, and then null once it does. */
  onTrouble: (trouble: Error | null) => void;
}

/** A match on the table, live or replayed. */
export function Broadcast({ match, onTrouble }: BroadcastProps) {
  const { matchId, status, seedHash, playHash } = match;
  const isLive = status === 'running';
  const asked = useAsked(match);
  const [view, setView] = useState(asked.view);
  const playhead = usePlayhead(match, asked.start);
  const { hand, step, player } = playhead;
  const frames = seenAs(view, playhead.frames);
  const decisions = useDecisions(match, playhead.allFrames);
  const { failureReason } = playhead.query;
  useEffect(() => onTrouble(failureReason), [onTrouble, failureReason]);

  const matchLink = `/poker/matches/${matchId}`;
  const momentLink = `${matchLink}/hands/${hand}?step=${Math.max(0, step)}&cards=${view}`;
  useAddress(isLive && player.playing ? `${matchLink}?cards=${view}` : momentLink);

  const replay = `/api/matches/${matchId}/replay`;
  const downloads = [
    { text: 'Replay', url: replay, file: `${matchId}.json` },
    { text: 'Hand history (PHH)', url: `${replay}?format=phh`, file: `${matchId}.phhs` },
  ];

  return (
    <>
      <Stage
        side={
          <>
            <Standings match={match} />
            <Panel title={`Hand ${number(hand)}`} aside={<CopyLink to={momentLink} label="Link" />} flush>
              <HandLog frames={frames} decisions={decisions.moments} />
            </Panel>
          </>
        }
      >
        <div>
          {hasOpenCards(match) && <CardViewChoice match={match} view={view} onChange={setView} />}
          <Loaded query={playhead.query}>
            {() => <PokerTable frames={frames} nearest={typeof view === 'number' ? view : 0} />}
          </Loaded>
        </div>
        <MatchTransport playhead={playhead} isLive={isLive} />
      </Stage>
      <HandDecisions match={match} playhead={playhead} decisions={decisions} />
      <Columns wide>
        <ChipHistory match={match} playhead={playhead} />
        <Proof seedHash={seedHash} playHash={playHash} downloads={isLive ? [] : downloads} />
      </Columns>
    </>
  );
}
