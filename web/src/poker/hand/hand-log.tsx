import { Fragment } from 'react';
import type { PokerFrame } from '../../api/shapes';
import { number, words } from '../../design/format';
import { Log } from '../../playback/log';
import { SeatName } from '../../design/seat-mark';
import { InlineCards } from '../table/playing-card';

const VERBS = { fold: 'folds', check: 'checks', call: 'calls', bet: 'bets', raise: 'raises to' };

/** The hand so far, in words. */
export function HandLog({ frames }: { frames: readonly PokerFrame[] }) {
  return (
    <Log label="The hand so far" version={frames.length}>
      {frames.map((frame) => (
        <Fragment key={`${frame.handNumber} ${frame.index}`}>{linesOf(frame)}</Fragment>
      ))}
    </Log>
  );
}

function linesOf({ event, players, street }: PokerFrame) {
  const who = (seat: number) => <SeatName seat={seat}>{players[seat]!.name}</SeatName>;
  switch (event.type) {
    case 'deal':
      return (
        <>
          <li className="eyebrow">Preflop</li>
          {players
            .filter(({ bet }) => bet > 0)
            .sort((one, other) => one.bet - other.bet)
            .map(({ seat, bet }) => (
              <li key={seat}>
                {who(seat)} posts {number(bet)}
              </li>
            ))}
        </>
      );
    case 'action':
      return (
        <li>
          {who(event.seat)} {VERBS[event.action]} {event.amount !== undefined && number(event.amount)}
          {players[event.seat]!.status === 'allin' && ', all in'}
        </li>
      );
    case 'board':
      return (
        <li>
          <span className="eyebrow">{street}</span> <InlineCards cards={event.cards} />
        </li>
      );
    case 'showdown':
      return <li className="eyebrow">Showdown</li>;
    case 'result':
      return players
        .filter(({ seat }) => event.won[seat]! > 0)
        .map(({ seat }) => (
          <li key={seat}>
            {who(seat)} <strong>wins {number(event.won[seat]!)}</strong>
            {event.shown[seat] && ` · ${words(event.shown[seat])}`}
          </li>
        ));
  }
}
