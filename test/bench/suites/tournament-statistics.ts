import { fewestDifferingIn } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { GRADES, puzzles } from '#libs/puzzle-game';
import { pick, Seed, shuffled } from '#libs/seeded-random';
import { meanOf } from '#libs/statistics';
import { qualifierWithHouse } from '../../../libs/qualifier-game/test/house-field.js';
import { rank } from '../../../libs/tournament/ranking.js';
import { playTournament } from '../../../libs/tournament/test/tournaments.js';
import { atMost, printTable } from '../report.js';

const TOURNAMENTS = 400;
const NAMES = [...'abcdefgh'];

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** A policy on random numbers of its own, which plays at random one time in `slipsEvery`. */
function playerLike(game, policy, name, slipsEvery = Infinity) {
  const own = Seed.from(name).stream();
  return () => {
    const [sound, careless] = [game.policies[policy](), game.policies.random()];
    return { decide: (view) => (own.fraction() < 1 / slipsEvery ? careless : sound).decide(view, own) };
  };
}

/** By observation and then by player: the scores of one long tournament. */
async function poolOf(game, players, size, format) {
  const { played, plan } = await playTournament(game, players, { size, format, seed: 'pool' });
  const meetings = format === 'field' ? 1 : plan.players.length - 1;
  const pool = Array.from({ length: size }, () => plan.players.map(() => 0));
  for (const { block, summary } of played) {
    for (const { first, scores } of summary.rounds) {
      scores.forEach((own, place) =>
        own.forEach((score, index) => (pool[first + index - 1][block.players[place]] += score / meetings)),
      );
    }
  }
  return pool;
}

/** Each tournament draws its observations from the pool and deals each one's scores out afresh, so all are equal. */
function coverageOf(label, { scoring }, pool, size) {
  const truth = meanOf(pool.flat());
  const random = Seed.from(`${label} ${size}`).stream();
  let [covered, withVerdict] = [0, 0];
  for (let tournament = 0; tournament < TOURNAMENTS; tournament++) {
    const drawn = Array.from({ length: size }, () => shuffled(pick(pool, random), random));
    const byPlayer = NAMES.map((_, player) => Float64Array.from(drawn, (scores) => scores[player]));
    const roundLength = scoring.episodeLength;
    const scores = {
      byPlayer,
      bounds: scoring.range,
      roundLength,
      fewestDiffering: fewestDifferingIn(scoring),
      weight: 1,
      centre: 0,
    };
    const { standings, pairs } = rank({ names: NAMES, games: [scores], risk: 0.05 });
    covered +=
      standings.filter(({ ci95: [low, high] }) => low <= truth && truth <= high).length /
      NAMES.length /
      TOURNAMENTS;
    withVerdict += Number(pairs.some(({ verdict }) => verdict !== 'inconclusive')) / TOURNAMENTS;
  }
  return {
    game: label,
    size,
    'intervals that hold the truth': percent(covered),
    '93 to 97%': covered >= 0.93 && covered <= 0.97 ? 'met' : 'MISSED',
    'with a false verdict': percent(withVerdict),
    target: atMost(100 * withVerdict, 6),
  };
}

const equals = (game, policy, slipsEvery?) =>
  Object.fromEntries(NAMES.map((name) => [name, playerLike(game, policy, name, slipsEvery)]));

const copying = (answersTo) => () => ({ decide: (view) => ({ action: { answers: answersTo(view) } }) });
const LEVELS = 200;
const solved = await poolOf(
  puzzles,
  {
    solver: 'solver',
    input: copying(({ challengeInputs }) => challengeInputs),
    example: copying(({ challengeInputs, level }) =>
      challengeInputs.map(() => level.publicExamples[0].output),
    ),
  },
  LEVELS,
  'field',
);
console.log(`The share solved of ${LEVELS / GRADES} generated levels of each grade:\n`);
printTable(
  ['the solver', 'copying the input', 'copying an example'].map((player, place) => {
    const shareAt = (grade) =>
      meanOf(solved.filter((_, index) => index % GRADES === grade).map((scores) => scores[place]));
    return {
      player,
      ...Object.fromEntries(
        Array.from({ length: GRADES }, (_, grade) => [`${grade + 1} steps`, percent(shareAt(grade))]),
      ),
    };
  }),
);

const slips = Seed.from('slips').stream();
const POOLS = [
  ['poker, field', poker, await poolOf(poker, equals(poker, 'gto-lite', 20), 3000, 'field'), [200, 1000]],
  [
    'poker, round robin',
    poker,
    await poolOf(poker, equals(poker, 'gto-lite', 20), 1000, 'round-robin'),
    [200],
  ],
  [
    'qualifier, field',
    qualifierWithHouse,
    await poolOf(qualifierWithHouse, equals(qualifierWithHouse, 'forager', 20), 400, 'field'),
    [24, 100],
  ],
  // Eight solvers that each lose a level to a slip one time in four.
  ['puzzles', puzzles, solved.map(([score]) => NAMES.map(() => (slips.below(4) > 0 ? score : 0))), [30, 100]],
];
console.log(
  `${TOURNAMENTS} tournaments of ${NAMES.length} equal players, drawn from the observations of one long real one:\n`,
);
printTable(
  POOLS.flatMap(([label, game, pool, sizes]) => sizes.map((size) => coverageOf(label, game, pool, size))),
);

console.log('Known strengths: one policy that plays at random never, one time in 5, one in 2, and always.\n');
const orders = [];
for (const [game, policy, size] of [
  [poker, 'pressure', 20_000],
  [qualifierWithHouse, 'forager', 150],
  [puzzles, 'solver', 60],
]) {
  const players = Object.fromEntries(
    [Infinity, 5, 2, 1].map((every, index) => [NAMES[index], playerLike(game, policy, NAMES[index], every)]),
  );
  const { standings } = await playTournament(game, players, { size, format: 'field' });
  const order = standings.map(({ player }) => player).join('');
  orders.push({
    game: game.name,
    scores: standings
      .map(({ score, ci95 }) => `${score.toFixed(2)} ± ${((ci95[1] - ci95[0]) / 2).toFixed(2)}`)
      .join(', '),
    'in order': order === 'abcd' ? 'yes' : 'NO',
  });
}
printTable(orders);
