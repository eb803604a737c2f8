import { useEffect, useRef, useState } from 'react';
import { Badge } from '../design/badge';
import { count } from '../design/format';
import { Panel } from '../design/panel';
import { SeatMark } from '../design/seat-mark';
import { Problem } from '../design/states';
import { Verbatim } from '../design/verbatim';
import styles from './decisions.module.css';
import { ModelCall } from './model-call';
import { type EpisodeProps, isWorthReading, type Moment } from './moments';

interface DecisionsProps extends EpisodeProps {
  moments: readonly Moment[];
  position: number;
  onSeek: (step: number) => void;
}

/** The list of decisions, and all that is known of the one that the replay has come to. */
export function Decisions({ episode: { players }, seat, moments: all, position, onSeek }: DecisionsProps) {
  const moments = all.filter(isWorthReading);
  // Several seats can decide in one step.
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

  if (!current) return <p className="muted">It ended before this player had a decision to make.</p>;
  return (
    <Panel title="Decisions" aside={count(moments.length, 'decision')} flush>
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
                <SeatMark seat={moment.seat} />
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
          {current.calls.map((call, index) => (
            <ModelCall key={index} call={call} title={`Call ${index + 1} of ${current.calls.length}`} />
          ))}
          {current.view && (
            <Verbatim label="What the player saw" folded={current.calls.length > 0}>
              {fieldsOf(current.view)}
            </Verbatim>
          )}
        </div>
      </div>
    </Panel>
  );
}

/** A line for each field: fully indented JSON would give every card a line. */
const fieldsOf = (view: object) =>
  Object.entries(view)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join('\n');
