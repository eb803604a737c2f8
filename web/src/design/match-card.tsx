import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './match-card.module.css';
import { accentOf, type Game } from './page';
import { SeatMark } from './seat-mark';
import { TimeAgo } from './time-ago';
import { Row } from './row';

const LINES_SHOWN = 3;

interface MatchCardProps {
  to: string;
  game: Game;
  badges: ReactNode;
  at: string;
  /** The leaders first. */
  lines: { seat?: number; name: string; result: ReactNode }[];
  /** In place of the lines, when there are none. */
  note?: string;
  length: string;
  /** Under the lines: what a reader of the result must know. */
  caveat?: ReactNode;
}

export function MatchCard({ to, game, badges, at, lines, note, length, caveat }: MatchCardProps) {
  return (
    <li className={styles.item}>
      <Link className={styles.card} to={to} style={accentOf(game)}>
        <div className={styles.edge}>
          <Row>{badges}</Row>
          <TimeAgo at={at} />
        </div>
        <div className={styles.lines}>
          {lines.slice(0, LINES_SHOWN).map(({ seat, name, result }, index) => (
            <div key={index}>
              {seat !== undefined && <SeatMark seat={seat} />}
              <span className={styles.name}>{name}</span>
              {result}
            </div>
          ))}
          {lines.length === 0 && <p className="muted">{note}</p>}
          {caveat && <p className={styles.caveat}>{caveat}</p>}
        </div>
        <div className={styles.edge}>
          <span>{length}</span>
          {lines.length > LINES_SHOWN && <span>and {lines.length - LINES_SHOWN} more</span>}
        </div>
      </Link>
    </li>
  );
}

export function MatchCards({ children }: { children: ReactNode }) {
  return <ul className={styles.cards}>{children}</ul>;
}
