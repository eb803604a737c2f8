import { SeatMark } from '../design/seat-mark';
import { PlayingCard } from '../poker/table/playing-card';
import styles from './game-art.module.css';

export function PokerArt() {
  return (
    <div className={styles.fan}>
      {['Tc', 'Jd', 'Qs', 'Kh', 'As'].map((card, index) => (
        <span key={card} style={{ '--turn': index - 2 }}>
          <PlayingCard card={card} />
        </span>
      ))}
    </div>
  );
}

/** A corner of the floor, row by row: a digit is a contestant and ~ is outside the zone. */
const FLOOR = '~..2..~' + '~6...3~' + '~..1..~';

export function QualifierArt() {
  return (
    <div className={styles.floor}>
      {Array.from(FLOOR, (cell, index) => (
        <span key={index} className={cell === '~' ? styles.burning : styles.cell}>
          {Number(cell) > 0 && <SeatMark seat={Number(cell) - 1}>{Number(cell)}</SeatMark>}
        </span>
      ))}
    </div>
  );
}

export function PuzzleArt() {
  return (
    <pre className={styles.queries}>
      {'[3, 1, 4] → [3, 4, 8]\n[2, 7, 1] → [2, 9, 10]\n[5, 5, 5] → '}
      <mark>[?, ?, ?]</mark>
    </pre>
  );
}
