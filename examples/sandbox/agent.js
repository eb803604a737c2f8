// A poker agent that the arena runs for you: measure it with `arena eval`, or send it as a player's `source`.
// It plays by its share of the pot, and notes how often its opponents bet, to know when to believe them.

const RAISE_ABOVE = 1.3;
const CAUTION = 0.2;

function noteAggression({ lastHand, seat }, memory) {
  if (!lastHand || lastHand.handNumber === memory.handNumber) return;
  const theirs = lastHand.actions.filter((action) => action.seat !== seat);
  memory.handNumber = lastHand.handNumber;
  memory.moves = (memory.moves ?? 0) + theirs.length;
  memory.bets =
    (memory.bets ?? 0) + theirs.filter(({ action }) => action === 'bet' || action === 'raise').length;
}

export function decide(view, tools) {
  const { memory } = tools;
  noteAggression(view, memory);
  const aggression = ((memory.bets ?? 0) + 1) / ((memory.moves ?? 0) + 4);

  const legal = (name) => view.legalActions.find(({ action }) => action === name);
  const inHand = view.players.filter(({ status }) => status === 'active' || status === 'allin').length;
  const cost = legal('call')?.amount ?? 0;
  // A bet from somebody who seldom bets means a better hand than a random one.
  const respect = cost > view.blinds.big ? CAUTION * (1 - aggression) : 0;
  const equity = tools.equity(view.holeCards, view.board, inHand - 1) - respect;

  const raise = legal('bet') ?? legal('raise');
  if (raise && equity > RAISE_ABOVE / inHand) {
    return { action: raise.action, amount: Math.min(raise.min + Math.round(view.pot / 2), raise.max) };
  }
  if (cost === 0) return { action: 'check' };
  return { action: equity > cost / (view.pot + cost) ? 'call' : 'fold' };
}
