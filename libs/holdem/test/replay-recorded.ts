import { DEFAULT_STAKES, Table } from '../index.js';
import { matchOptionsFor, moveToSend } from './recorded-hand.js';

/** Plays a recorded hand at a table. Gives the view before each move, and the record that the last one made. */
export function replayRecorded(hand) {
  const names = hand.names ?? hand.stacks.map((_, seat) => `seat ${seat}`);
  const table = Table.open({ ...DEFAULT_STAKES, ...matchOptionsFor(hand), names, seed: 'recorded' });
  let record = table.toAct === null ? table.settleForcedHand() : null;
  const callSilently = () => {
    if (!record && table.toAct === hand.silentCaller)
      record = table.act(table.toAct, { action: 'call' }).finishedHand;
  };
  callSilently();
  const views = hand.moves.map((move) => {
    const view = table.seatView(move.seat);
    const outcome = table.act(move.seat, moveToSend(move, table.legalActions()));
    if (!outcome.ok) throw new Error(`Hand ${hand.id}: ${outcome.refusal.message}`);
    record = outcome.finishedHand;
    callSilently();
    return view;
  });
  if (!record) throw new Error(`Hand ${hand.id} is not over after its last move.`);
  return { views, record, finalStacks: record.players.map(({ finalStack }) => finalStack) };
}
