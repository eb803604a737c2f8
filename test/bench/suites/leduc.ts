import { newTrainingState } from '#libs/equilibrium';
import {
  enumerate,
  exploitabilityOf,
  leduc,
  promisesFor,
  randomTable,
  train,
} from '../../../libs/equilibrium/test/leduc.js';
import { atMost, printTable, whole } from '../report.js';

const state = newTrainingState(leduc, 2);
let [played, known] = [0, undefined];
const rows = [100, 1000, 10_000].map((batches) => {
  known = train(batches, state, played);
  played = batches;
  return {
    batches: whole(batches),
    'thousandths of a big blind': (1000 * exploitabilityOf(known)).toFixed(1),
  };
});
console.log("Leduc hold'em is small enough for an exact best response. This is what one wins in a hand:\n");
printTable(rows);
console.log(`${atMost(1000 * exploitabilityOf(known), 10)}\n`);

console.log('AIVAT against that strategy, over every deal and every line of play:\n');
const promises = promisesFor(known);
const players = { 'the same strategy': known, 'a random one': randomTable(leduc.actions, 'bench') };
printTable(
  Object.entries(players).flatMap(([player, strategy]) =>
    [0, 1].map((scored) => {
      const { chips, aivat } = enumerate({ scored, strategy, known, promises });
      const gap = Math.abs(aivat.mean - chips.mean);
      return {
        player,
        seat: scored,
        chips: chips.mean.toFixed(6),
        "AIVAT's gap": gap.toExponential(0),
        target: atMost(gap, 1e-12),
        'times less variance': whole(chips.variance / aivat.variance),
      };
    }),
  ),
);
