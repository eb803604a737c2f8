import { bookOf, decideByBook, NEWEST_REFERENCE } from '#libs/holdem-reference';
import { Seed } from '#libs/seeded-random';
import { estimateOf, meanOf, momentsOf } from '#libs/statistics';
import { per100, winningsOf } from '../../../libs/holdem-bots/test/contest.js';
import { compare } from '../../../libs/holdem-evaluation/test/contenders.js';
import { ODD_PLAYERS } from '../../../libs/holdem-reference/test/odd-players.js';
import { printTable, whole } from '../report.js';
import { sized } from '../size.js';

const [RAW_HANDS, DEALS, DRAWS] = [sized(1_000_000), sized(20_000), 4000];
const PLAYERS = {
  'any size': ODD_PLAYERS['any size'],
  shoves: ODD_PLAYERS.shoves,
  'opponent-model': 'opponent-model',
};

const reference = { decide: (view, random) => decideByBook(bookOf(NEWEST_REFERENCE), view, random) };
const inWords = ({ mean, margin }) => `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;

/** A player's memory lasts for 250 hands, as in an evaluation. */
const rawChips = (player) =>
  per100(
    Array.from({ length: RAW_HANDS / 250 }, (_, table) =>
      winningsOf([player, reference], 250, `raw ${table}`),
    ).flat(),
  );

/** Of evaluations drawn from the long one's deals, whose mean is then the truth. */
function coverage(scores, size) {
  const [truth, random] = [meanOf(scores), Seed.from('coverage').stream(size)];
  let held = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const moments = momentsOf(Array.from({ length: size }, () => scores[random.below(scores.length)]));
    const { mean, margin } = estimateOf([{ count: size, moments }]);
    held += Number(Math.abs(mean - truth) <= margin);
  }
  const percent = (100 * held) / DRAWS;
  return `${percent.toFixed(1)}%${percent >= 93 && percent <= 97 ? '' : ' MISSED'}`;
}

const rows = [];
for (const [name, player] of Object.entries(PLAYERS)) {
  const { result, results } = await compare([player, NEWEST_REFERENCE], DEALS, 'long');
  const scores = results.flatMap(({ summary }) => summary.rounds.flatMap(({ differences }) => differences));
  const [aivat, raw] = [
    { mean: result.bbPer100, margin: result.ci95[1] - result.bbPer100 },
    rawChips(player),
  ];
  rows.push({
    player: name,
    AIVAT: inWords(aivat),
    chips: inWords(raw),
    agree: Math.abs(aivat.mean - raw.mean) <= Math.hypot(aivat.margin, raw.margin) ? 'yes' : 'NO',
    'intervals that hold at 200 deals': coverage(scores, 200),
    'at 2,000': coverage(scores, 2000),
  });
}
console.log(
  `Big blinds per 100 hands against the reference: by AIVAT over ${whole(DEALS)} deals, and in chips over ${whole(RAW_HANDS)} other hands.`,
  `Then ${whole(DRAWS)} evaluations drawn from those deals, of whose intervals 93 to 97% should hold the truth.\n`,
);
printTable(rows);
