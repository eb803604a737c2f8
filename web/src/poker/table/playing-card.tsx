import clsx from 'clsx';
import styles from './playing-card.module.css';

const SUITS = {
  s: {
    name: 'spades',
    path: 'M12 1C9 5.5 2 9 2 14a4.9 4.9 0 0 0 8.7 3c-.2 2.5-1 4.3-2.7 6h8c-1.7-1.7-2.5-3.5-2.7-6A4.9 4.9 0 0 0 22 14c0-5-7-8.5-10-13z',
  },
  h: {
    name: 'hearts',
    path: 'M12 22.5C9 18 1.5 13.5 1.5 7.8A5.5 5.5 0 0 1 12 5.5a5.5 5.5 0 0 1 10.5 2.3C22.5 13.5 15 18 12 22.5z',
  },
  d: { name: 'diamonds', path: 'M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5z' },
  c: {
    name: 'clubs',
    path: 'M12 1a5 5 0 0 0-4.2 7.8A5 5 0 1 0 10.8 16c-.1 3-1 5.2-2.8 7h8c-1.8-1.8-2.7-4-2.8-7a5 5 0 1 0 3-7.2A5 5 0 0 0 12 1z',
  },
};

const COURT: Partial<Record<string, string>> = { T: '10', J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };

/** `card` is written as the API does, such as `Td`; null lies face down. The font size sets its size. */
export function PlayingCard({ card, inline }: { card: string | null; inline?: boolean }) {
  if (card === null) return <span className={clsx(styles.card, styles.back)} />;
  const rank = card.charAt(0);
  const suit = SUITS[card.charAt(1) as keyof typeof SUITS];
  return (
    <span
      className={clsx(inline ? styles.inline : styles.card, styles[suit.name])}
      role="img"
      aria-label={`${COURT[rank] ?? rank} of ${suit.name}`}
    >
      <b>{rank === 'T' ? '10' : rank}</b>
      <svg viewBox="0 0 24 24">
        <path d={suit.path} />
      </svg>
    </span>
  );
}

export function InlineCards({ cards }: { cards: readonly string[] }) {
  return (
    <span className={styles.row}>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} inline />
      ))}
    </span>
  );
}
