import { DECK, Table } from '#libs/holdem';
import { policyNamed } from '#libs/holdem-bots';
import { poker, policyPlayer } from '#libs/holdem-game';
import { Seed, shuffled } from '#libs/seeded-random';
import { compareHands } from '../score/comparison.js';

const HOLE_CARDS = 4;
const DEALS_PER_BLOCK = poker.scoring.episodeLength;

/** A replay keeps this much of each deal, and draws the rest again. Each keeps what the one before it does. */
const REPLAYS = [
  { source: 'hole cards', cardsKept: 4 },
  { source: 'flop', cardsKept: 7 },
  { source: 'turn', cardsKept: 8 },
  { source: 'river', cardsKept: 9 },
  { source: "players' randomness", cardsKept: 9, keepsRandomness: true },
];

function playHand(table, players) {
  for (;;) {
    const view = table.turnView();
    const { finishedHand } = table.act(
      view.seat,
      players[view.seat].decide(view, table.decisionRandom()).action,
    );
    if (!finishedHand) continue;
    players.forEach((player, seat) => player.observe(table.lastHand, seat));
    return finishedHand;
  }
}

/** Each deal's adjusted result. They are played in an order of their own, so the players' notes differ each time. */
function playBlock(entrants, deals, seed) {
  const seatings = [
    [0, 1],
    [1, 0],
  ];
  const policies = entrants.map((entrant) => (entrant.decide ? entrant : policyNamed(entrant)));
  const rotations = seatings.map((seats) => seats.map((entrant) => policyPlayer(policies[entrant])));
  const results = [];
  for (const index of shuffled([...deals.keys()], seed.stream())) {
    const { cards, randomness } = deals[index];
    const holeCards = [cards.slice(0, 2), cards.slice(2, HOLE_CARDS)];
    const scenario = { button: index % 2, holeCards, board: cards.slice(HOLE_CARDS, HOLE_CARDS + 5) };
    const config = {
      ...poker.defaultSettings,
      names: ['Seat 0', 'Seat 1'],
      seed: randomness,
      maxHands: 1,
      scenario,
    };
    const hands = rotations.map((players) => playHand(Table.open(config), players));
    const { differences } = compareHands(hands, seatings, (street) => seed.stream(index, street));
    results[index] = differences[0]?.adjusted ?? 0;
  }
  return results;
}

/** The correlation of two plays of the same deals: the share of the variance that comes from what they have in common. */
function sharedVariance(first, second) {
  const all = [...first, ...second];
  const mean = all.reduce((sum, value) => sum + value) / all.length;
  const together = first.reduce((sum, value, deal) => sum + (value - mean) * (second[deal] - mean), 0);
  return (2 * together) / all.reduce((sum, value) => sum + (value - mean) ** 2, 0);
}

/** Shares of the variance that is left between two policies, by nested resampling. They add up to 1. */
export function varianceSources(entrants, blocks, seedText) {
  const original = [];
  const replayed = REPLAYS.map(() => []);
  for (let block = 0; block < blocks; block++) {
    const name = `${seedText} ${block}`;
    const seed = Seed.from(name);
    const random = seed.stream();
    const deals = Array.from({ length: DEALS_PER_BLOCK }, (_, deal) => ({
      cards: shuffled(DECK, random),
      randomness: `${name} ${deal}`,
    }));
    original.push(...playBlock(entrants, deals, seed.derive('original')));
    REPLAYS.forEach(({ source, cardsKept, keepsRandomness }, replay) => {
      const again = deals.map(({ cards, randomness }) => ({
        cards: [...cards.slice(0, cardsKept), ...shuffled(cards.slice(cardsKept), random)],
        randomness: keepsRandomness ? randomness : `${randomness} ${source}`,
      }));
      replayed[replay].push(...playBlock(entrants, again, seed.derive(source)));
    });
  }
  const explained = [0, ...replayed.map((results) => sharedVariance(original, results)), 1];
  const sources = [...REPLAYS.map(({ source }) => source), 'notes, and sampled run-outs'];
  return sources.map((source, step) => ({ source, share: explained[step + 1] - explained[step] }));
}
