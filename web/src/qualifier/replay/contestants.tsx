import clsx from 'clsx';
import { Heart, type LucideIcon, Zap } from 'lucide-react';
import type { FloorFrame } from '../../api/shapes';
import { Meter } from '../../design/figures';
import { number, ordinal } from '../../design/format';
import { SeatMark } from '../../design/seat-mark';
import { ITEMS } from '../floor/goods';
import { healthColour, MAX_HEALTH } from '../floor/token';
import { nameOf, type PlayedMatch } from '../names';
import styles from './contestants.module.css';
import { decidingHealth } from './ending';

interface ContestantsProps {
  replay: PlayedMatch;
  frame: FloorFrame;
  followed: number | null;
  onFollow: (contestant: number | null) => void;
}

export function Contestants({ replay, frame, followed, onFollow }: ContestantsProps) {
  const isLastTurn = frame === replay.frames.at(-1);
  const isShared = replay.placings.filter(({ place }) => place === 1).length > 1;
  return (
    <ul className={styles.contestants} aria-label="Contestants">
      {frame.contestants.map(({ id, health, energy, carrying, standing }) => {
        const placing = replay.placings.find(({ contestant }) => contestant === id);
        const hasWon = isLastTurn && placing?.place === 1;
        const deciding = placing && !standing ? decidingHealth(replay, placing) : undefined;
        return (
          <li key={id}>
            <button
              className={clsx(styles.contestant, !standing && styles.fallen)}
              aria-pressed={id === followed}
              title="Follow this contestant"
              onClick={() => onFollow(id === followed ? null : id)}
            >
              <SeatMark seat={id - 1}>{id}</SeatMark>
              <span className={styles.name}>{nameOf(replay, id)}</span>
              <Meter share={standing ? health / MAX_HEALTH : 0} colour={healthColour(health)} />
              <span className={styles.vitals}>
                {hasWon && <b>{isShared ? 'Joint winner' : 'Winner'}</b>}
                {!standing && !hasWon && `Out${placing ? `, ${ordinal(placing.place)}` : ''}`}
                {deciding !== undefined && <Vital icon={Heart} label="What it fell with" amount={deciding} />}
                {standing && (
                  <>
                    <Vital icon={Heart} label="Health" amount={health} />
                    <Vital icon={Zap} label="Energy" amount={energy} />
                    {carrying.bread > 0 && <Vital {...ITEMS.bread} label="Bread" amount={carrying.bread} />}
                    {carrying.circuit > 0 && (
                      <Vital {...ITEMS.circuit} label="Circuits" amount={carrying.circuit} />
                    )}
                  </>
                )}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

interface VitalProps {
  icon: LucideIcon;
  colour?: string;
  label: string;
  amount: number;
}

function Vital({ icon: Icon, colour, label, amount }: VitalProps) {
  return (
    <span title={label}>
      <Icon size={13} style={{ color: colour }} role="img" aria-label={label} />
      {number(amount)}
    </span>
  );
}
