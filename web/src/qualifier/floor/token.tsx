import clsx from 'clsx';
import { Skull } from 'lucide-react';
import type { FloorFrame } from '../../api/shapes';
import { signed } from '../../design/format';
import { seatColour } from '../../design/seat-mark';
import type { Spot } from './geometry';
import styles from './token.module.css';

export const MAX_HEALTH = 20;
const LOW_HEALTH = 6;

export const healthColour = (health: number) => (health <= LOW_HEALTH ? 'var(--bad)' : 'var(--good)');

interface TokenProps {
  contestant: FloorFrame['contestants'][number];
  spot: Spot;
  frame: FloorFrame;
  healthBefore: number;
  followed: boolean;
}

/** A contestant: its number, inside a ring of the health that it has left. */
export function Token({
  contestant: { id, health, standing },
  spot,
  frame,
  healthBefore,
  followed,
}: TokenProps) {
  const guards = frame.events.some(({ kind, contestant }) => kind === 'guarded' && contestant === id);
  const change = health - healthBefore;
  return (
    <g
      className={clsx(styles.token, !standing && styles.fallen)}
      style={{ translate: `${spot.x}px ${spot.y}px`, scale: String(spot.scale), color: seatColour(id - 1) }}
    >
      {followed && <circle className={styles.halo} r="62" />}
      {guards && <path className={styles.shield} d="M0-56 48-28V28L0 56-48 28V-28z" />}
      <circle className={styles.base} r="42" />
      <circle
        className={styles.health}
        r="36"
        pathLength={MAX_HEALTH}
        stroke={healthColour(health)}
        strokeDasharray={`${Math.max(0, health)} ${MAX_HEALTH}`}
      />
      {standing ? (
        <>
          <circle r="28" fill="currentColor" />
          <text className={styles.number}>{id}</text>
        </>
      ) : (
        <Skull x={-24} y={-24} size={48} />
      )}
      {change !== 0 && (
        <text key={frame.turn} className={change < 0 ? styles.hurt : styles.healed} x="36" y="-42">
          {signed(change)}
        </text>
      )}
    </g>
  );
}
