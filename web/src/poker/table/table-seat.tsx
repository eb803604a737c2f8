import clsx from 'clsx';
import type { PokerFrame } from '../../api/shapes';
import { number, percent, words } from '../../design/format';
import { seatColour } from '../../design/seat-mark';
import { PlayingCard } from './playing-card';
import styles from './table-seat.module.css';

/** The most characters of a stack that fit beside a share of the pot. */
const SHORT_STACK = 6;

interface TableSeatProps {
  seat: number;
  frames: readonly PokerFrame[];
  chance: number | undefined;
}

export function TableSeat({ seat, frames, chance }: TableSeatProps) {
  const { players, holeCardsBySeat, toAct, button, event } = frames.at(-1)!;
  const { name, stack, status } = players[seat]!;
  const cards = holeCardsBySeat[seat];
  const isOut = status === 'folded' || status === 'out';
  const hasWon = event.type === 'result' && event.won[seat]! > 0;
  const tag = tagOf(seat, frames);
  const chips = number(stack);

  return (
    <div
      className={clsx(styles.seat, isOut && styles.out, toAct === seat && styles.toAct, hasWon && styles.won)}
      style={{ '--colour': seatColour(seat) }}
      role="group"
      aria-label={name}
    >
      {(cards ?? !isOut) && (
        <div className={styles.cards}>
          <PlayingCard card={cards?.[0] ?? null} />
          <PlayingCard card={cards?.[1] ?? null} />
        </div>
      )}
      <div
        className={clsx(styles.plate, chips.length > SHORT_STACK && styles.deep)}
        style={{ '--characters': chips.length }}
      >
        <span className={styles.name} title={name}>
          {name}
        </span>
        <span className={styles.stack}>{chips}</span>
        {chance !== undefined && (
          <span className={styles.chance} title="Share of the pot if the hand were dealt out">
            {percent(chance)}
          </span>
        )}
      </div>
      {button === seat && (
        <span className={styles.button} role="img" aria-label="Dealer button">
          D
        </span>
      )}
      {tag && (
        <span key={tag} className={styles.tag} data-tag={tag}>
          {tag}
        </span>
      )}
    </div>
  );
}

/** What the seat last did on this street or, at the end, what it showed. */
function tagOf(seat: number, frames: readonly PokerFrame[]): string | undefined {
  const { event, players, street } = frames.at(-1)!;
  const { status } = players[seat]!;
  if (status === 'out') return 'Out';
  if (status === 'folded') return 'Fold';
  if (event.type === 'result') return words(event.shown[seat] ?? 'wins');
  if (status === 'allin') return 'All in';
  const last = frames.findLast(({ event }) => event.type === 'action' && event.seat === seat)?.event;
  return last?.type === 'action' && last.street === street ? words(last.action) : undefined;
}
