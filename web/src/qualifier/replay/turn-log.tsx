import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { number } from '../../design/format';
import { Panel } from '../../design/panel';
import { SeatMark, seatColour } from '../../design/seat-mark';
import { Empty } from '../../design/states';
import { Log } from '../../playback/log';
import { Reasoning } from '../../playback/reasoning';
import { nameOf, type PlayedMatch } from '../names';
import { deedsOf } from './deeds';
import styles from './turn-log.module.css';

interface TurnLogProps {
  replay: PlayedMatch;
  turn: number;
  followed: number | null;
  aside?: ReactNode;
}

/** Everybody's deeds, words and diaries in this turn, or one contestant's up to it. */
export function TurnLog({ replay, turn, followed, aside = 'Deeds, words and diaries' }: TurnLogProps) {
  const entries = replay.turns
    .slice(followed ? 0 : Math.max(0, turn - 1), turn)
    .flatMap(({ turn, plays }) => plays.map((play) => ({ turn, play })))
    .filter(({ play }) => !followed || play.contestant === followed);
  const title = followed ? nameOf(replay, followed) : turn === 0 ? 'The opening' : `Turn ${turn}`;

  return (
    <Panel title={title} aside={aside} flush>
      {entries.length === 0 ? (
        <Empty icon={NotebookPen} title="Nobody has moved yet">
          Each contestant keeps a diary that its rivals never see. Pick one to read it from the start.
        </Empty>
      ) : (
        <Log key={followed ?? `turn ${turn}`} label="Deeds, words and diaries" readFrom="start">
          {entries.map(({ turn, play }) => (
            <li
              key={`${turn} ${play.contestant}`}
              className={styles.entry}
              style={{ '--colour': seatColour(play.contestant - 1) }}
            >
              <SeatMark seat={play.contestant - 1}>{play.contestant}</SeatMark>
              <div>
                <strong>
                  {followed && `Turn ${turn}: `}
                  {deedsOf(play, replay.frames[turn]!)}
                </strong>
                {followed && (
                  <small> Health {number(replay.frames[turn]!.contestants[followed - 1]!.health)}</small>
                )}
                <Reasoning calls={play.calls} />
                {play.say && <q>{play.say}</q>}
                {play.diary && <p>{play.diary}</p>}
                {play.withheld.length > 0 && <p className="eyebrow">Text withheld by moderation</p>}
              </div>
            </li>
          ))}
        </Log>
      )}
    </Panel>
  );
}
