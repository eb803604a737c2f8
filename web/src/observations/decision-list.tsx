import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Badge } from '../design/badge';
import { count } from '../design/format';
import { Panel } from '../design/panel';
import { SeatMark } from '../design/seat-mark';
import { Problem } from '../design/states';
import styles from './decision-list.module.css';
import type { Placed } from './moments';

interface DecisionListProps<Moment> {
  /** Names, by seat. */
  players: readonly string[];
  /** The seat that is picked at first, where several decide in one step. */
  seat?: number;
  /** Whether seats go by numbers from 1, as on the Qualifier's floor. */
  numbered?: boolean;
  moments: readonly Moment[];
  position: number;
  onSeek: (step: number) => void;
  empty: string;
  /** All else that is known of a decision. */
  children: (moment: Moment) => ReactNode;
}

/** A replay's decisions, beside the one that it has come to. */
export function DecisionList<Moment extends Placed>(props: DecisionListProps<Moment>) {
  const { players, seat, numbered, moments, position, onSeek, empty, children } = props;
  const [followed, setFollowed] = useState(seat);
  const current =
    moments.find((moment) => moment.step === position && moment.seat === followed) ??
    moments.findLast(({ step }) => step <= position) ??
    moments[0];

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (item) list.current!.scrollTop = item.offsetTop - list.current!.clientHeight / 2;
  }, [current?.step]);

  return (
    <Panel title="Decisions" aside={count(moments.length, 'decision')} flush>
      {current ? (
        <div className={styles.decisions}>
          <ol ref={list} className={styles.list}>
            {moments.map((moment, index) => (
              <li key={index}>
                <button
                  aria-current={moment === current}
                  onClick={() => {
                    setFollowed(moment.seat);
                    onSeek(moment.step);
                  }}
                >
                  <SeatMark seat={moment.seat}>{numbered ? moment.seat + 1 : undefined}</SeatMark>
                  {!numbered && players.length > 1 && (
                    <bdi className={styles.who}>{players[moment.seat]}</bdi>
                  )}
                  <span className={styles.what}>{moment.what}</span>
                  {moment.fault && <Badge tone="bad">Fault</Badge>}
                  <span className="eyebrow">{moment.when}</span>
                </button>
              </li>
            ))}
          </ol>
          <div className={styles.detail} role="group" aria-label="The decision">
            <h3>
              <bdi>{players[current.seat]}</bdi>: {current.what}
            </h3>
            {current.fault && (
              <Problem>The game made this move for the player, after a fault: {current.fault}.</Problem>
            )}
            {children(current)}
          </div>
        </div>
      ) : (
        <p className={styles.empty}>{empty}</p>
      )}
    </Panel>
  );
}
