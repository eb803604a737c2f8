import type { ReactNode } from 'react';
import type { FloorFrame } from '../../api/shapes';
import { Stage } from '../../playback/stage';
import { Floor } from '../floor/floor';
import type { PlayedMatch } from '../names';
import { Conditions } from './conditions';
import { Contestants } from './contestants';
import { whyWon } from './ending';
import styles from './scene.module.css';
import { TurnLog } from './turn-log';

const TURN_MS = 1300;
const TURN_WITH_SPEECH_MS = 2300;

/** How long a frame is shown at normal speed. */
export const restAfterTurn = ({ speech }: FloorFrame) => (speech.length > 0 ? TURN_WITH_SPEECH_MS : TURN_MS);

interface SceneProps {
  replay: PlayedMatch;
  turn: number;
  transport: ReactNode;
  /** The contestant whose diary is open. */
  followed: number | null;
  onFollow: (contestant: number | null) => void;
  /** Beside the diary's title. */
  aside?: ReactNode;
}

/** The floor after one turn, with the contestants and their diaries. */
export function Scene({ replay, turn, transport, followed, onFollow, aside }: SceneProps) {
  const frame = replay.frames[turn]!;
  const ending = frame === replay.frames.at(-1) && whyWon(replay);
  return (
    <Stage side={<TurnLog replay={replay} turn={turn} followed={followed} aside={aside} />}>
      <div className={styles.scene}>
        {ending ? (
          <p className={styles.ending} role="status">
            {ending}
          </p>
        ) : (
          <Conditions frame={frame} />
        )}
        <Floor frame={frame} before={replay.frames[turn - 1] ?? frame} followed={followed} />
        <Contestants replay={replay} frame={frame} followed={followed} onFollow={onFollow} />
      </div>
      {transport}
    </Stage>
  );
}
