// A puzzle agent. It lists every rule of one or two steps, keeps those that fit what it has seen, and asks
// about the inputs on which they disagree. The arena lists all steps at /spec/dsl.md: add some to get further.
import { randomInt } from 'node:crypto';
import { playPuzzles, type Puzzle, type PuzzleOutput } from 'agent-arena/client';
import { connect, runIfMain } from './run.js';

type Rule = (items: number[]) => number[];

const LEVELS_TO_PLAY = 10;
const INPUTS_TO_CONSIDER = 30;

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const each =
  (change: (item: number) => number): Rule =>
  (items) =>
    items.map(change);
const modulo = (item: number, by: number) => ((item % by) + by) % by;

const STEPS: Rule[] = [
  (items) => items,
  (items) => items.toReversed(),
  (items) => items.toSorted((one, other) => one - other),
  (items) => items.toSorted((one, other) => other - one),
  (items) => items.map((item, index) => items[index ^ 1] ?? item),
  (items) => items.filter((item) => item % 2 === 0),
  (items) => items.filter((item) => item % 2 !== 0),
  (items) => [...new Set(items)],
  (items) => items.slice(1).map((item, index) => item - items[index]!),
  (items) => items.map((_, index) => items.slice(0, index + 1).reduce((sum, item) => sum + item)),
  each(Math.abs),
  ...range(-10, 10).map((value) => each((item) => item + value)),
  ...range(-5, 5).map((value) => each((item) => item * value)),
  ...range(2, 5).map((value) => each((item) => Math.floor(item / value))),
  ...range(2, 12).map((value) => each((item) => modulo(item, value))),
  ...range(1, 4).map(
    (count): Rule =>
      (items) =>
        items.slice(0, count),
  ),
  ...range(1, 4).map(
    (count): Rule =>
      (items) =>
        items.slice(count),
  ),
  ...range(-3, 3).map(
    (by): Rule =>
      (items) =>
        items.map((_, index) => items[modulo(index + by, items.length)]!),
  ),
];

const RULES = STEPS.flatMap((first) =>
  STEPS.map(
    (second): Rule =>
      (items) =>
        second(first(items)),
  ),
);

function runsOf(items: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last?.[0] === item) last[1]++;
    else runs.push([item, 1]);
  }
  return runs;
}

async function solve(puzzle: Puzzle): Promise<PuzzleOutput[]> {
  const { level, challengeInputs, queries } = puzzle;
  const { maxItems, minValue, maxValue } = level.io.input;
  const predict = (rule: Rule, input: number[]) =>
    level.io.output.kind === 'tuple-array' ? runsOf(rule(input)) : rule(input);
  const fits = (rule: Rule) =>
    [...level.publicExamples, ...queries].every(
      ({ input, output }) => String(predict(rule, input)) === String(output),
    );

  let suspects = RULES.filter(fits);
  const opinionsOn = (input: number[]) => new Set(suspects.map((rule) => String(rule(input)))).size;
  const isSettled = () => queries.length > 0 && challengeInputs.every((input) => opinionsOn(input) <= 1);
  while (suspects.length > 0 && puzzle.queriesLeft > 0 && !isSettled()) {
    const taken = new Set([...challengeInputs, ...queries.map(({ input }) => input)].map(String));
    const [mostDisputed] = range(1, INPUTS_TO_CONSIDER)
      .map(() => range(1, maxItems).map(() => randomInt(minValue, maxValue + 1)))
      .filter((input) => !taken.has(String(input)))
      .sort((one, other) => opinionsOn(other) - opinionsOn(one));
    if (!mostDisputed) break;
    await puzzle.query(mostDisputed);
    suspects = suspects.filter(fits);
  }
  const [best] = suspects;
  return challengeInputs.map((input) => (best ? predict(best, input) : []));
}

/** Climbs the chain from wherever the agent is, and says how it went. */
export async function play(url: string, apiKey: string): Promise<string> {
  const attempts = await playPuzzles(connect(url, apiKey), { solve, maxLevels: LEVELS_TO_PLAY });
  const solved = attempts.filter(({ status }) => status === 'solved').length;
  const queries = attempts.reduce((sum, { queriesUsed }) => sum + queriesUsed, 0);
  const last = attempts.at(-1);
  const stuck = last && last.status !== 'solved' ? `; stuck on level ${last.position}` : '';
  return `solved ${solved} levels with ${queries} queries${stuck}`;
}

runIfMain(import.meta.url, 'Puzzle starter', play);
