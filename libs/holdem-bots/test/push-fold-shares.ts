import { DECK, DEFAULT_STAKES, Table } from '#libs/holdem';
import { policyNamed } from '#libs/holdem-bots';

/** The heads-up equilibrium without antes: big blinds, then the percentages of hands pushed and called. */
export const KNOWN_SHARES = [
  [5, 71.5, 62.1],
  [10, 58.3, 37.4],
  [15, 45.7, 28.5],
];

const HOLDINGS = DECK.flatMap((first, index) => DECK.slice(0, index).map((second) => [first, second]));

/** The percentages that `short-stack-nash` pushes and calls with, when asked about all 1,326 holdings. */
export function sharesPlayed(bigBlinds) {
  const startingStack = bigBlinds * DEFAULT_STAKES.bigBlind;
  const table = Table.open({ ...DEFAULT_STAKES, startingStack, names: ['a', 'b'], seed: 'shares' });
  const share = (view) => {
    const plays = (holeCards) =>
      policyNamed('short-stack-nash').decide({ ...view, holeCards }).action !== 'fold';
    return (100 * HOLDINGS.filter(plays).length) / HOLDINGS.length;
  };
  const pushed = share(table.turnView());
  table.act(table.toAct, { action: 'allin' });
  return [pushed, share(table.turnView())];
}
