import type { FloorFrame } from '../../api/shapes';
import { seatColour } from '../../design/seat-mark';
import { CELL, FLOOR_SIZE, type Spot } from './geometry';
import styles from './speech-bubbles.module.css';

const SIDE = FLOOR_SIZE * CELL;
/** A bubble this near to one already drawn would cover it. */
const CLEARANCE = { x: 270, y: 90 };

/** A glimpse of what was said. The turn's log has every word. */
export function SpeechBubbles({ speech, spots }: { speech: FloorFrame['speech']; spots: Map<number, Spot> }) {
  const bubbles: (Spot & { speaker: number; text: string })[] = [];
  for (const { speaker, text } of speech) {
    const spot = spots.get(speaker);
    if (!spot || !text) continue;
    const covers = bubbles.some(
      ({ x, y }) => Math.abs(x - spot.x) < CLEARANCE.x && Math.abs(y - spot.y) < CLEARANCE.y,
    );
    if (!covers) bubbles.push({ ...spot, speaker, text });
  }
  return bubbles.map(({ speaker, text, x, y, scale }) => (
    <p
      key={speaker}
      className={y < CELL ? styles.below : styles.above}
      style={{ '--x': x / SIDE, '--y': y / SIDE, '--scale': scale, '--colour': seatColour(speaker - 1) }}
      aria-hidden
    >
      <span>{text}</span>
    </p>
  ));
}
