import { countHand, DECK, DEFAULT_STAKES, emptyCounters, encodeHands, strengthOf, Table } from '#libs/holdem';
import { policyNamed } from '#libs/holdem-bots';
import { pick, Seed, shuffled } from '#libs/seeded-random';
import { playPokerTs } from '../load/poker-ts-hands.js';
import { ratesSideBySide } from '../measure.js';
import { requirePeer } from '../peers/require-peer.js';
import { atLeast, printTable, whole } from '../report.js';

const phe = requirePeer('phe');

const HANDS_PER_BATCH = 500;

const openTable = (players) =>
  Table.open({
    ...DEFAULT_STAKES,
    names: Array.from({ length: players }, (_, seat) => `seat ${seat}`),
    seed: `${Math.random()}`,
    maxHands: HANDS_PER_BATCH,
    resetStacks: true,
  });

// Both engines get the same player: it folds, checks or calls, or raises any amount, each as often as the other.
const cheapRandom = { below: (bound) => Math.floor(Math.random() * bound), fraction: Math.random };
const anyAmount = (min, max) => min + cheapRandom.below(max - min + 1);

function playOurs(players) {
  const table = openTable(players);
  while (table.status === 'running') {
    const legalActions = table.legalActions();
    const passive = legalActions[0].action === 'check' ? 'check' : 'call';
    const raise = legalActions.find((legal) => 'min' in legal);
    const action = pick(raise ? ['fold', passive, 'raise'] : ['fold', passive], cheapRandom);
    table.act(table.toAct, {
      action,
      amount: action === 'raise' ? anyAmount(raise.min, raise.max) : undefined,
    });
  }
  return table.handsPlayed;
}

/** All that a worker does for a slice but write it: seeded policies on their views, statistics and encoding. */
function playSlice(players) {
  const table = openTable(players);
  const policy = policyNamed('random');
  const counters = Array.from({ length: players }, emptyCounters);
  const records = [];
  while (table.status === 'running') {
    const { finishedHand } = table.act(table.toAct, policy.decide(table.turnView(), table.decisionRandom()));
    if (!finishedHand) continue;
    countHand(finishedHand, counters);
    records.push(finishedHand);
  }
  encodeHands(records);
  return records.length;
}

const row = (work, ours, peer, theirs, target) => ({
  work,
  'ours per s': whole(ours),
  peer,
  'peer per s': whole(theirs),
  ratio: (ours / theirs).toFixed(1),
  target: target ? atLeast(ours / theirs, target) : '',
});

console.log(
  'Each pair takes turns in one process, and the figure is the median of five rounds of half a second.\n',
);
const rows = [];
for (const players of [2, 6]) {
  const { ours, slice, peer } = await ratesSideBySide({
    ours: () => playOurs(players),
    slice: () => playSlice(players),
    peer: () => playPokerTs(players, HANDS_PER_BATCH),
  });
  rows.push(
    row(`random hands, ${players} players`, ours, 'poker-ts', peer, 3),
    row('the same with views, statistics and encoding', slice, 'poker-ts', peer),
  );
}

const dealer = Seed.from('evaluator').stream();
const codes = DECK.map((_, code) => code);
const ourHands = Array.from({ length: 50_000 }, () => shuffled(codes, dealer).slice(0, 7));
const peerHands = ourHands.map((hand) => phe.cardCodes(hand.map((code) => DECK[code])));
const ourRanks = new Int32Array(ourHands.length);
const peerRanks = new Int32Array(ourHands.length);

const ranking = await ratesSideBySide({
  ours() {
    for (let hand = 0; hand < ourHands.length; hand++) ourRanks[hand] = strengthOf(ourHands[hand]);
    return ourHands.length;
  },
  peer() {
    for (let hand = 0; hand < peerHands.length; hand++)
      peerRanks[hand] = phe.evaluateCardCodes(peerHands[hand]);
    return peerHands.length;
  },
});
printTable([...rows, row('seven-card rankings', ranking.ours, 'phe', ranking.peer, 1.5)]);

// In phe, the lower rank is the better hand.
const disputed = ourHands.filter(
  (_, hand) =>
    hand > 0 &&
    Math.sign(ourRanks[hand] - ourRanks[hand - 1]) !== Math.sign(peerRanks[hand - 1] - peerRanks[hand]),
);
console.log(
  `The two evaluators order ${disputed.length} of ${whole(ourHands.length - 1)} pairs of hands differently.`,
);
