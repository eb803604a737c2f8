import { NotebookPen } from 'lucide-react';
import { Panel } from '../../design/panel';
import { SeatMark, seatColour } from '../../design/seat-mark';
import { Empty } from '../../design/states';
import { Log } from '../../playback/log';
import { nameOf, type PlayedMatch } from '../names';
import { deedsOf } from './deeds';
import styles from './turn-log.module.css';

interface TurnLogProps {
  replay: PlayedMatch;
  turn: number;
  followed: number | null;
}

/** Everybody's deeds, words and diaries in this turn, or one contestant's up to it. */
export function TurnLog({ replay, turn, followed }: TurnLogProps) {
  const entries = replay.turns
    .slice(followed ? 0 : Math.max(0, turn - 1), turn)
    .flatMap(({ turn, plays }) => plays.map((play) => ({ turn, play })))
    .filter(({ play }) => !followed || play.contestant === followed);
  const title = followed ? nameOf(replay, followed) : turn === 0 ? 'The opening' : `Turn ${turn}`;

  return (
    <Panel title={title} aside="Deeds, words and diaries" flush>
      {entries.length === 0 ? (
        <Empty icon={NotebookPen} title="Nobody has moved yet">
          Each contestant keeps a diary that its rivals never see. Pick one to read it from the start.
        </Empty>
      ) : (
        <Log label="Deeds, words and diaries" version={followed ? entries.length + followed / 10 : undefined}>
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
