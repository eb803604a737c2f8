import clsx from 'clsx';
import type { FloorFrame } from '../../api/shapes';
import { Blows } from './blows';
import { fieldOfView } from './camera';
import styles from './floor.module.css';
import { CELL, FLOOR_SIZE, onFloor, spotsOf } from './geometry';
import { Goods } from './goods';
import { SpeechBubbles } from './speech-bubbles';
import { Tiles } from './tiles';
import { Token } from './token';
import { Weather } from './weather';

const SIDE = FLOOR_SIZE * CELL;

interface FloorProps {
  frame: FloorFrame;
  /** The frame before, to show where everybody came from and what the turn cost them. */
  before: FloorFrame;
  followed: number | null;
}

export function Floor({ frame, before, followed }: FloorProps) {
  const spots = spotsOf(frame);
  const field = fieldOfView(frame);
  const standing = frame.contestants.filter(({ standing }) => standing).length;
  return (
    <div className={clsx('dark', styles.floor)}>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        role="img"
        aria-label={`The floor after turn ${frame.turn}, with ${standing} standing`}
      >
        <g className={styles.camera} style={{ scale: String(1 / field) }}>
          <Tiles frame={frame} />
          <Goods frame={frame} />
          <Weather frame={frame} />
          <Blows key={frame.turn} frame={frame} spots={spots} />
          {onFloor(frame).map((contestant) => (
            <Token
              key={contestant.id}
              contestant={contestant}
              spot={spots.get(contestant.id)!}
              frame={frame}
              healthBefore={before.contestants[contestant.id - 1]!.health}
              followed={contestant.id === followed}
            />
          ))}
        </g>
      </svg>
      <SpeechBubbles key={frame.turn} speech={frame.speech} spots={spots} field={field} />
    </div>
  );
}
