import type { FloorFrame } from '../../api/shapes';
import { seatColour } from '../../design/seat-mark';
import { inView } from './camera';
import { CELL, type Spot } from './geometry';
import styles from './speech-bubbles.module.css';

/** As shares of the view. A bubble this near to one already drawn would cover it. */
const CLEARANCE = { x: 0.34, y: 0.09 };
const HEADROOM = 0.08;

interface SpeechBubblesProps {
  speech: FloorFrame['speech'];
  spots: Map<number, Spot>;
  field: number;
}

/** A glimpse of what was said, just clear of the speaker's cell. The turn's log has every word. */
export function SpeechBubbles({ speech, spots, field }: SpeechBubblesProps) {
  const bubbles: { speaker: number; text: string; x: number; y: number; isBelow: boolean }[] = [];
  for (const { speaker, text } of speech) {
    const spot = spots.get(speaker);
    if (!spot || !text) continue;
    const cellTop = CELL * Math.floor(spot.y / CELL);
    const isBelow = inView(cellTop, field) < HEADROOM;
    const x = inView(spot.x, field);
    const y = inView(isBelow ? cellTop + CELL : cellTop, field);
    const covers = bubbles.some(
      (other) => Math.abs(other.x - x) < CLEARANCE.x && Math.abs(other.y - y) < CLEARANCE.y,
    );
    if (!covers) bubbles.push({ speaker, text, x, y, isBelow });
  }
  return bubbles.map(({ speaker, text, x, y, isBelow }) => (
    <p
      key={speaker}
      className={isBelow ? styles.below : styles.above}
      style={{ '--x': x, '--y': y, '--colour': seatColour(speaker - 1) }}
      aria-hidden
    >
      <span>{text}</span>
    </p>
  ));
}
