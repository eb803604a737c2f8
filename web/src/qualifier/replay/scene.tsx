import { type ReactNode, useState } from 'react';
import type { FloorFrame } from '../../api/shapes';
import { Stage } from '../../playback/stage';
import { Floor } from '../floor/floor';
import type { PlayedMatch } from '../names';
import { Conditions } from './conditions';
import { Contestants } from './contestants';
import styles from './scene.module.css';
import { TurnLog } from './turn-log';

const TURN_MS = 1300;
const TURN_WITH_SPEECH_MS = 2300;

/** How long a frame is shown at normal speed. */
export const restAfterTurn = ({ speech }: FloorFrame) => (speech.length > 0 ? TURN_WITH_SPEECH_MS : TURN_MS);

/** The floor after one turn, with the contestants and their diaries. */
export function Scene({
  replay,
  turn,
  transport,
}: {
  replay: PlayedMatch;
  turn: number;
  transport: ReactNode;
}) {
  const [followed, setFollowed] = useState<number | null>(null);
  const frame = replay.frames[turn]!;
  return (
    <Stage side={<TurnLog replay={replay} turn={turn} followed={followed} />}>
      <div className={styles.scene}>
        <Conditions frame={frame} />
        <Floor frame={frame} before={replay.frames[turn - 1] ?? frame} followed={followed} />
        <Contestants replay={replay} frame={frame} followed={followed} onFollow={setFollowed} />
      </div>
      {transport}
    </Stage>
  );
}
