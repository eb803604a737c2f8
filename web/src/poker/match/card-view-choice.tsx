import { ChevronDown, Eye } from 'lucide-react';
import type { CardView } from '../hand/card-view';
import styles from './card-view-choice.module.css';
import type { Match } from './use-playhead';

interface CardViewChoiceProps {
  match: Match;
  view: CardView;
  onChange: (view: CardView) => void;
}

export function CardViewChoice({ match: { seats }, view, onChange }: CardViewChoiceProps) {
  const options: [CardView, string][] = [
    ['open', 'Open cards'],
    ['shown', 'Showdowns only'],
    ...seats.map(({ seat, name }): [CardView, string] => [seat, `As ${name}`]),
  ];
  return (
    <label className={styles.choice}>
      <Eye size={16} />
      <select
        aria-label="Whose cards to show"
        value={view}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown size={16} />
    </label>
  );
}
