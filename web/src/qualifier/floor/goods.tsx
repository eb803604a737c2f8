import { Cpu, Croissant } from 'lucide-react';
import type { FloorFrame } from '../../api/shapes';
import { centreOf, onFloor } from './geometry';
import styles from './goods.module.css';

export const ITEMS = {
  bread: { icon: Croissant, colour: 'light-dark(#8a5a12, #eebb77)' },
  circuit: { icon: Cpu, colour: 'light-dark(#0a6c78, #6fe3f0)' },
};

/** What lies on the floor. It makes way, into a corner, for whoever stands on it. */
export function Goods({ frame }: { frame: FloorFrame }) {
  const contestants = onFloor(frame);
  return frame.goods.flatMap((pile) => {
    const { x, y } = centreOf(pile);
    const isCovered = contestants.some((contestant) => contestant.x === pile.x && contestant.y === pile.y);
    const items = (['bread', 'circuit'] as const).filter((item) => pile[item] > 0);
    return items.map((item) => {
      const { icon: Icon, colour } = ITEMS[item];
      const aside = (isCovered ? 33 : items.length > 1 ? 18 : 0) * (item === 'bread' ? 1 : -1);
      const scale = isCovered ? 0.5 : items.length > 1 ? 0.8 : 1;
      return (
        <g
          key={`${pile.x} ${pile.y} ${item}`}
          className={styles.pile}
          style={{ translate: `${x - aside}px ${y + aside}px`, scale: String(scale), color: colour }}
        >
          <Icon x={-22} y={-24} size={44} strokeWidth={1.7} />
          {pile[item] > 1 && (
            <text x="29" y="27">
              {pile[item]}
            </text>
          )}
        </g>
      );
    });
  });
}
