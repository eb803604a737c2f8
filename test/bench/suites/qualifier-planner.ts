import { USUAL_EFFORT } from '#libs/qualifier-planner';
import { estimateOf, meanOf, momentsOf } from '#libs/statistics';
import { SCRIPTS } from '../../../libs/qualifier-planner/test/scripts.js';
import {
  house,
  planner,
  planners,
  recordOf,
  scripted,
  sevenOf,
} from '../../../libs/qualifier-planner/test/tables.js';
import { atLeast, atMost, printTable, whole } from '../report.js';
import { sized } from '../size.js';

const MATCHES = sized(1000);
const FEWER_MATCHES = sized(300);
const FAIR_PERCENT = 12.5;
const FIVE_RULES = ['five rules', 'five rules, in the middle'];

function percentWithMargin(values) {
  const { mean, margin } = estimateOf([{ count: values.length, moments: momentsOf(values) }]);
  return `${(100 * mean).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;
}

function rowOf(player, entrant, rivals, rivalsFor, matches, target?) {
  const { wins, outlasted } = recordOf(entrant, rivalsFor, matches, 'bench');
  return {
    player,
    against: rivals,
    matches: whole(matches),
    'wins, %': percentWithMargin(wins),
    'rivals outlasted, %': percentWithMargin(outlasted),
    target: target?.(100 * meanOf(wins)) ?? '',
  };
}

let [decisions, milliseconds] = [0, 0];
function timedPlanner() {
  const choose = planner()();
  return (observation, random) => {
    const start = performance.now();
    const action = choose(observation, random);
    milliseconds += performance.now() - start;
    decisions++;
    return action;
  };
}

console.log(`One player against seven, with 95% intervals. Chance wins ${FAIR_PERCENT}%.\n`);
printTable([
  rowOf('planner', timedPlanner, 'the house', house, MATCHES, (wins) => atLeast(wins, 45)),
  rowOf(
    'planner, one turn ahead',
    planner({ ...USUAL_EFFORT, turnsAhead: 1 }),
    'the house',
    house,
    FEWER_MATCHES,
  ),
  ...Object.keys(SCRIPTS).map((name) => rowOf(name, scripted(name), 'the house', house, MATCHES)),
  ...FIVE_RULES.map((name) =>
    rowOf(name, scripted(name), 'planners', planners, FEWER_MATCHES, (wins) => atMost(wins, FAIR_PERCENT)),
  ),
  ...['five rules', 'brawler'].map((name) =>
    rowOf('planner', planner(), name, sevenOf(scripted(name)), FEWER_MATCHES),
  ),
]);

const each = milliseconds / decisions;
printTable([
  { decisions: whole(decisions), 'milliseconds for each': each.toFixed(2), target: atMost(each, 1) },
]);
