import { Fragment, type ReactNode } from 'react';
import type { TranscriptEntry } from '#libs/model-players';
import type { PokerFrame } from '../../api/shapes';
import { number, words } from '../../design/format';
import { SeatName } from '../../design/seat-mark';
import { Log } from '../../playback/log';
import { Reasoning } from '../../playback/reasoning';
import { InlineCards } from '../table/playing-card';
import { sharesOf } from './payout';

const VERBS = { fold: 'folds', check: 'checks', call: 'calls', bet: 'bets', raise: 'raises to' };

type Player = PokerFrame['players'][number];
type Result = Extract<PokerFrame['event'], { type: 'result' }>;

interface HandLogProps {
  frames: readonly PokerFrame[];
  /** The model calls behind the moves, for a reader who may see them. `step` is a frame's index. */
  decisions?: readonly { step: number; calls: readonly TranscriptEntry[] | null }[];
}

/** The hand so far, in words. Every chip that leaves or joins a stack has a line. */
export function HandLog({ frames, decisions = [] }: HandLogProps) {
  return (
    <Log key={frames[0]?.handNumber} label="The hand so far" readFrom="end">
      {frames.map((frame) => (
        <Fragment key={frame.index}>
          {linesOf(frame, <Reasoning calls={decisions.find(({ step }) => step === frame.index)?.calls} />)}
        </Fragment>
      ))}
    </Log>
  );
}

const who = ({ seat, name }: Player) => <SeatName seat={seat}>{name}</SeatName>;

const allIn = ({ status }: Player) => status === 'allin' && ', all in';

function linesOf(frame: PokerFrame, reasoning: ReactNode) {
  const { event, players, street } = frame;
  switch (event.type) {
    case 'deal':
      return <ForcedBets frame={frame} />;
    case 'action':
      return (
        <li>
          {who(players[event.seat]!)} {VERBS[event.action]}{' '}
          {event.amount !== undefined && number(event.amount)}
          {allIn(players[event.seat]!)}
          {reasoning}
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
      return <Payout result={event} players={players} />;
  }
}

function ForcedBets({ frame: { players, blinds } }: { frame: PokerFrame }) {
  // A seat that the ante leaves with nothing may have paid less than the others.
  const spent = players.filter(({ status, bet }) => status === 'allin' && bet === 0);
  const posting = players.filter(({ bet }) => bet > 0).sort((one, other) => one.bet - other.bet);
  return (
    <>
      <li className="eyebrow">Preflop</li>
      {spent.map((player) => (
        <li key={player.seat}>
          {who(player)} antes {number(player.committed)}, all in
        </li>
      ))}
      {players.some(
        ({ committed, bet, seat }) => committed > bet && spent.every((other) => other.seat !== seat),
      ) && (
        <li>
          {spent.length > 0 ? 'Everyone else' : 'Everyone'} antes {number(blinds.ante)}
        </li>
      )}
      {posting.map((player) => (
        <li key={player.seat}>
          {who(player)} posts {number(player.bet)}
          {allIn(player)}
        </li>
      ))}
    </>
  );
}

function Payout({
  result: { pots, uncalled, shown },
  players,
}: {
  result: Result;
  players: readonly Player[];
}) {
  const nameOf = (index: number) =>
    pots.length === 1
      ? 'the pot'
      : index === 0
        ? 'the main pot'
        : pots.length === 2
          ? 'the side pot'
          : `side pot ${index}`;
  return (
    <>
      <li className="eyebrow">Result</li>
      {uncalled && (
        <li>
          {who(players[uncalled.seat]!)} takes back {number(uncalled.amount)} that nobody called
        </li>
      )}
      {pots.flatMap((pot, index) => {
        const shares = sharesOf(pot, players.length);
        const isSplit = pot.winners.length > 1;
        return pot.winners.map((seat) => (
          <li key={`${index} ${seat}`}>
            {who(players[seat]!)} <strong>wins {number(shares[seat]!)}</strong>
            {isSplit
              ? `, a share of ${nameOf(index)} of ${number(pot.amount)}`
              : pots.length > 1 && `, ${nameOf(index)}`}
            {shown[seat] && ` · ${words(shown[seat])}`}
          </li>
        ));
      })}
    </>
  );
}
