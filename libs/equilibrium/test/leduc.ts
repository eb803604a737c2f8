import {
  estimate,
  isFold,
  Layout,
  newTrainingState,
  payoffAt,
  sumPromises,
  Training,
  worthOf,
} from '#libs/equilibrium';
import { Seed } from '#libs/seeded-random';

// Leduc hold'em: two each of three ranks, an ante of 1, one card each and one shared, and two bets at most of 2, then 4.
const CARDS = [0, 1, 2, 3, 4, 5];
const rankOf = (card) => card >> 1;
const bucketOf = (street, card, board) => (street === 0 ? rankOf(card) : 3 * rankOf(card) + rankOf(board));
const strengthOf = (card, board) => rankOf(card) + (rankOf(card) === rankOf(board) ? 3 : 0);
const signOf = (first, second, board) => Math.sign(strengthOf(first, board) - strengthOf(second, board));
const without = (...dealt) => CARDS.filter((card) => !dealt.includes(card));
const sumOf = (items, figureOf) => items.reduce((sum, item, index) => sum + figureOf(item, index), 0);
const meanOf = (items, figureOf) => sumOf(items, figureOf) / items.length;

const mark = (street, committed, child) => ({
  kind: 'chance',
  street,
  committed,
  children: [child],
  chances: [1],
});
const open = (street, committed) => mark(street, committed, turn(street, committed, 0, 0, true));

function turn(street, committed, actor, bets, isFirst) {
  const bet = Math.max(...committed);
  const [level, raised] = [[bet, bet], committed.with(actor, bet + 2 * (street + 1))];
  const closed = () =>
    street === 0 ? mark(0, level, open(1, level)) : { kind: 'end', street, committed: level, folder: null };
  const children = [
    ...(committed[actor] < bet ? [{ kind: 'end', street, committed, folder: actor }] : []),
    isFirst ? turn(street, level, 1, 0, false) : closed(),
    ...(bets < 2 ? [turn(street, raised, 1 - actor, bets + 1, false)] : []),
  ];
  return { kind: 'decision', street, committed, actor, children };
}

export const leduc = new Layout(open(0, [1, 1]), [3, 9]);

const DEALS = CARDS.flatMap((first) =>
  without(first).flatMap((second) =>
    without(first, second).map((board) => ({
      buckets: [0, 1].flatMap((street) => [first, second].map((card) => bucketOf(street, card, board))),
      sign: signOf(first, second, board),
    })),
  ),
);

/** The game has only 120 deals, so they come in turn. What is left to chance is which rare lines are followed. */
export const dealsFrom = (random, count, first = 0) =>
  Array.from({ length: count }, (_, index) => {
    const { buckets, sign } = DEALS[(first + index) % DEALS.length];
    return { buckets, sign, random };
  });

/** Plays the batches after `played`, up to `batches`, in two lanes. */
export function train(batches, state = newTrainingState(leduc, 2), played = 0) {
  const training = new Training(leduc, state);
  const update = (batch) => [0, 1].forEach((lane) => training.update(lane, batch));
  if (played === 0) update(0);
  for (let batch = played + 1; batch <= batches; batch++) {
    for (const lane of [0, 1])
      training.play(lane, dealsFrom(Seed.from('leduc').stream(batch, lane), 60, 60 * lane));
    update(batch);
  }
  return training.averageStrategy();
}

function chancesAt(strategy, node, bucket) {
  const start = leduc.actions.placeOf(node, node.actor, bucket);
  const weights = Array.from(strategy.subarray(start, start + node.children.length));
  return weights.map((weight) => weight / sumOf(weights, Number));
}

const wonBy = (player, end, own, other, board) =>
  player === 0 ? payoffAt(end, signOf(own, other, board)) : -payoffAt(end, signOf(other, own, board));

/** What a best response wins in a hand, in antes, as the mean over both seats. */
export function exploitabilityOf(strategy) {
  const best = (node, player, own, board, reach) => {
    if (node.kind === 'end')
      return sumOf(CARDS, (other) => reach[other] * wonBy(player, node, own, other, board));
    const [first] = node.children;
    if (node.kind === 'chance' && first.street === node.street) return best(first, player, own, board, reach);
    if (node.kind === 'chance')
      return sumOf(without(own), (card) => best(first, player, own, card, reach.with(card, 0))) / 4;
    if (node.actor === player)
      return Math.max(...node.children.map((child) => best(child, player, own, board, reach)));
    const chances = CARDS.map((other) => chancesAt(strategy, node, bucketOf(node.street, other, board)));
    return sumOf(node.children, (child, index) =>
      best(
        child,
        player,
        own,
        board,
        reach.map((chance, other) => chance * chances[other][index]),
      ),
    );
  };
  const reachBeside = (own) => CARDS.map((other) => (other === own ? 0 : 1 / 5));
  return meanOf([0, 1], (player) =>
    meanOf(CARDS, (own) => best(leduc.root, player, own, null, reachBeside(own))),
  );
}

export function promisesFor(strategy) {
  const { promises, weights } = sumPromises(leduc, strategy, dealsFrom(Seed.from('values').stream(), 1200));
  return promises.map((sum, place) => sum / (weights[place] + 1));
}

export function randomTable({ size }, seed) {
  const random = Seed.from(seed).stream();
  return Float32Array.from({ length: size }, () => random.fraction() ** 2);
}

function linesFor(scored, known, promises) {
  const lines = new Map();
  for (const node of leduc.nodes) {
    const { kind, street, committed, children, actor } = node;
    const pause = children?.[0].street === street ? 'dealt' : 'closed';
    const [own, other] = [committed[scored], committed[1 - scored]];
    const worth = (bucket) => {
      if (kind === 'end')
        return node.folder === null ? { stake: own, rest: 0 } : { stake: 0, rest: wonBy(scored, node) };
      const fold = isFold(children[0]) ? chancesAt(known, node, bucket)[0] : 0;
      return worthOf(own, other, fold, promises[leduc.values.placeOf(node, scored, bucket)]);
    };
    lines.set(node, {
      phase: { end: 'over', chance: pause, decision: actor === scored ? 'scored' : 'known' }[kind],
      street,
      worth,
      choices: () => children.map((child) => lines.get(child)),
      chancesOfChoices: (bucket) => chancesAt(known, node, bucket),
    });
  }
  return lines;
}

const cardsFor = (own, board) => ({
  holdings: without(own),
  ownBucket: (street) => bucketOf(street, own, board),
  bucketOf: (street, holding) =>
    street === 1 && holding === board ? null : bucketOf(street, holding, board),
  meanOverDeals: (street, { holdings, chances }, figure) =>
    street === 0
      ? meanOf(CARDS, (card) => figure(rankOf(card)))
      : sumOf(
          holdings,
          (other, index) =>
            chances[index] * meanOf(without(own, other), (card) => figure(bucketOf(1, own, card))),
        ),
  winnings: (street, holdings, chips) =>
    sumOf(
      holdings,
      (other, index) =>
        chips[index] *
        meanOf(street === 0 ? without(own, other) : [board], (card) => signOf(own, other, card)),
    ),
});

/** Goes through every deal and every line of play. Gives the mean and the variance of the chips and of AIVAT's score. */
export function enumerate({ scored, strategy, known, promises }) {
  const lines = linesFor(scored, known, promises);
  const outcomes = [];
  const visit = (path, deal, chance) => {
    const node = path.at(-1);
    const { own, other, board } = deal;
    if (chance === 0) return;
    if (node.kind === 'end') {
      const { score } = estimate(
        path.map((step) => lines.get(step)),
        cardsFor(own, board),
      );
      return void outcomes.push({ chance, chips: wonBy(scored, node, own, other, board), score });
    }
    const [table, card] = node.actor === scored ? [strategy, own] : [known, other];
    const chances = node.chances ?? chancesAt(table, node, bucketOf(node.street, card, board));
    node.children.forEach((child, index) => visit([...path, child], deal, chance * chances[index]));
  };
  for (const own of CARDS) {
    for (const other of without(own))
      for (const board of without(own, other)) visit([leduc.root], { own, other, board }, 1 / 120);
  }
  const momentsOf = (part) => {
    const mean = sumOf(outcomes, (outcome) => outcome.chance * outcome[part]);
    return { mean, variance: sumOf(outcomes, (outcome) => outcome.chance * (outcome[part] - mean) ** 2) };
  };
  return { chips: momentsOf('chips'), aivat: momentsOf('score') };
}
