import clsx from 'clsx';
import type { PokerFrame } from '../../api/shapes';
import { number } from '../../design/format';
import { type Pots, potsOf } from '../hand/payout';
import { Chips } from './chips';
import { PlayingCard } from './playing-card';
import styles from './poker-table.module.css';
import { placeOf } from './seat-places';
import { TableSeat } from './table-seat';
import { useWinChances } from './win-chances';

const BOARD_PLACES = [0, 1, 2, 3, 4];
const FLOP_SIZE = 3;
const ROOMY_SEATS = 4;

interface PokerTableProps {
  /** One hand's frames, up to the one to draw. */
  frames: readonly PokerFrame[];
  /** The seat in front of the viewer. */
  nearest?: number;
}

export function PokerTable({ frames, nearest = 0 }: PokerTableProps) {
  const frame = frames.at(-1)!;
  const { players, board, blinds, event, handNumber } = frame;
  const chances = useWinChances(frame);
  const place = (seat: number) => placeOf(seat, players.length, nearest);
  const won = event.type === 'result' ? event.won : [];
  const divided = potsOf(frames);
  const pot = divided?.pots.reduce((sum, { amount }) => sum + amount, 0) ?? frame.pot;
  const parts = divided ? partsOf(divided) : [];
  const returned = event.type === 'result' ? event.uncalled : null;

  return (
    <div className={clsx('dark', styles.room)}>
      <div
        className={clsx(styles.table, players.length > ROOMY_SEATS && styles.crowded)}
        role="group"
        aria-label="Poker table"
      >
        <div className={styles.felt} />
        <div className={styles.middle}>
          <p className={styles.pot}>
            <span>Pot</span> {number(pot)}
          </p>
          <div className={styles.board} role="group" aria-label="Board">
            {BOARD_PLACES.map((index) => (
              <span key={index} style={{ '--order': index < FLOP_SIZE ? index : 0 }}>
                {board[index] && <PlayingCard key={board[index]} card={board[index]} />}
              </span>
            ))}
          </div>
          <p className={styles.note}>
            {parts.length > 0 ? (
              parts.map((part) => <span key={part}>{part}</span>)
            ) : (
              <span>
                Blinds {number(blinds.small)} / {number(blinds.big)}
                {blinds.ante > 0 && `, ante ${number(blinds.ante)}`}
              </span>
            )}
          </p>
        </div>
        {players.map(({ seat, bet }) => {
          const chips = won[seat] ?? bet;
          const back = returned?.seat === seat ? returned.amount : 0;
          return (
            <div key={seat} style={place(seat)}>
              <TableSeat key={handNumber} seat={seat} frames={frames} chance={chances.get(seat)} />
              {chips + back > 0 && (
                <div key={`${chips} ${won.length}`} className={won[seat] ? styles.winnings : styles.bet}>
                  {chips > 0 && <Chips amount={chips} bigBlind={blinds.big} />}
                  {back > 0 && <small>{number(back)} back</small>}
                </div>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Nothing for a single pot that holds every chip. */
function partsOf({ pots, uncalled }: Pots): string[] {
  const [main, ...sides] = pots.map(({ amount }) => number(amount));
  return [
    ...(sides.length > 0 ? [`Main ${main!}`, `Side ${sides.join(' + ')}`] : []),
    ...(uncalled ? [`Uncalled ${number(uncalled.amount)}`] : []),
  ];
}
