import { CloudFog, Flame, Handshake, PackagePlus, WheatOff, Wind } from 'lucide-react';
import type { FloorFrame } from '../../api/shapes';
import { words } from '../../design/format';
import styles from './conditions.module.css';

type Effect = FloorFrame['effects']['active'][number];

const ICONS = { truce: Handshake, gale: Wind, fog: CloudFog, supply_drop: PackagePlus, famine: WheatOff };

const RULES = {
  truce: 'nobody may attack',
  fog: 'sight is one step',
  supply_drop: 'fresh bread',
  famine: 'energy drains twice as fast',
};

const ruleOf = (effect: Effect) =>
  effect.kind === 'gale' ? `no moving ${effect.direction}` : RULES[effect.kind];

export function Conditions({ frame: { zone, effects } }: { frame: FloorFrame }) {
  return (
    <ul className={styles.conditions} aria-label="Conditions">
      <li className={styles.zone}>
        <Flame size={16} />
        {zone.shrinks_on_turn === null
          ? `Nowhere is safe: ${zone.damage} damage a turn`
          : `The zone shrinks on turn ${zone.shrinks_on_turn}`}
      </li>
      {[...effects.active, ...effects.announced].map((effect) => {
        const Icon = ICONS[effect.kind];
        const isActive = effects.active.includes(effect);
        return (
          <li key={effect.first_turn} className={isActive ? styles.active : undefined}>
            <Icon size={16} />
            {words(effect.kind)}
            {isActive ? `: ${ruleOf(effect)}` : ' next turn'}
          </li>
        );
      })}
    </ul>
  );
}
