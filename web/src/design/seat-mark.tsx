import styles from './seat-mark.module.css';

/** A seat has the same colour on the table, in the chart and in every list. Seats count from 0. */
export const seatColour = (seat: number) => `var(--seat-${seat})`;

export function SeatMark({ seat, children }: { seat: number; children?: number }) {
  return (
    <span
      className={children === undefined ? styles.dot : styles.numbered}
      style={{ background: seatColour(seat) }}
    >
      {children}
    </span>
  );
}

export function SeatName({ seat, children }: { seat: number; children: string }) {
  return (
    <strong style={{ color: seatColour(seat) }}>
      <bdi>{children}</bdi>
    </strong>
  );
}
