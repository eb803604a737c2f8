import { createMatch, remote } from '../e2e/poker/driver.js';
import { useSharedArena } from '../harness/use-arena.js';
import { matchOptionsFor, moveToSend, realHands, refereeHands, withoutAllIn } from './recorded-hands.js';

const arena = useSharedArena();
const TABLES_AT_ONCE = 8;

/** An even spread through the file. */
const sampleOf = (hands) => hands.filter((_, index) => index % 16 === 0);

/** Gives the view before each move, and the final stacks. */
async function playOverRest(hand) {
  const players = hand.stacks.map((_, seat) => remote(`recorded seat ${seat}`));
  const match = await createMatch(arena, { players, ...matchOptionsFor(hand) });
  const views = [];
  for (const move of hand.moves) {
    const view = await match.view(move.seat);
    expect([hand.id, view.toAct, view.holeCards]).toEqual([hand.id, move.seat, hand.holeCards[move.seat]]);
    const { status, text } = await match.act(move.seat, {
      ...moveToSend(move, view.legalActions),
      version: view.version,
    });
    if (status !== 200) throw new Error(`Hand ${hand.id}: ${text}`);
    views.push(view);
  }
  const { status, standings } = await match.read();
  expect([hand.id, status]).toEqual([hand.id, 'finished']);
  return { views, finalStacks: standings.map(({ stack }) => stack) };
}

async function checkEach(hands, check) {
  expect(hands.length).toBeGreaterThanOrEqual(300);
  const queue = hands.values();
  const work = async () => {
    for (const hand of queue) check(hand, await playOverRest(hand));
  };
  await Promise.all(Array.from({ length: TABLES_AT_ONCE }, work));
}

it(
  'over 300 real hands end in the recorded stacks over REST, to within a split chip',
  () =>
    checkEach(sampleOf(realHands()), (hand, { finalStacks }) => {
      const differences = finalStacks.map((stack, seat) => Math.abs(stack - hand.finalStacks[seat]));
      expect([hand.id, differences]).toEqual([hand.id, hand.finalStacks.map((stack) => stack % 1)]);
    }),
  300_000,
);

it(
  'over 300 referee hands offer the recorded actions over REST, and end in the recorded stacks',
  () =>
    checkEach(sampleOf(refereeHands()), (hand, { views, finalStacks }) => {
      const turns = views.map(({ street, pot, legalActions }) => [street, pot, withoutAllIn(legalActions)]);
      const recorded = hand.moves.map(({ street, pot, legalActions }) => [street, pot, legalActions]);
      expect([hand.id, turns, finalStacks]).toEqual([hand.id, recorded, hand.finalStacks]);
    }),
  300_000,
);
