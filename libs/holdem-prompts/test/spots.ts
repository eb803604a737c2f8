import { DEFAULT_STAKES, Table } from '#libs/holdem';
import { pick } from '#libs/seeded-random';

export const tableOf = (seats, config = {}) =>
  Table.open({ ...DEFAULT_STAKES, names: [...'abcdefghi'].slice(0, seats), seed: 'prompts', ...config });

/** The view after moves such as `raise 60, call`. The button is seat 0 and the blinds are 10 and 20. */
export function viewAfter(moves, { seats = 2, ...config } = {}) {
  const table = tableOf(seats, config);
  for (const [action, amount] of moves
    .split(', ')
    .filter(Boolean)
    .map((move) => move.split(' '))) {
    expect(table.act(table.toAct, { action, amount: Number(amount) }).ok).toBe(true);
  }
  return table.turnView();
}

/** Plays at random. Returns each hand's full record, with the views that its seats acted on. */
export function playAtRandom(table, beforeMove = () => {}) {
  const hands = [];
  let views = [];
  while (table.status === 'running') {
    let record;
    if (table.toAct === null) {
      record = table.settleForcedHand();
    } else {
      beforeMove();
      const view = table.turnView();
      views.push(view);
      const { action, min } = pick(view.legalActions, table.decisionRandom());
      record = table.act(view.seat, { action, amount: min }).finishedHand;
    }
    if (!record) continue;
    hands.push({ record, views });
    views = [];
  }
  return hands;
}
