import { Ajv } from 'ajv';
import { generateLevel, GRADES, puzzles } from '#libs/puzzle-game';
import { readAnswer } from '#libs/models';
import { evaluate } from '../../evaluation/test/evaluate.js';

const answering = (answersTo) => () => ({ decide: (view) => ({ action: { answers: answersTo(view) } }) });

describe('generated levels', () => {
  it('take the grades in turn, and never change for a seed', () => {
    const rules = Array.from({ length: GRADES + 1 }, (_, index) => generateLevel('fixed', index + 1).rule);
    expect(rules.map(({ length }) => length)).toEqual([1, 2, 3, 4, 5, 1]);
    expect(rules).toMatchSnapshot();
  });

  it('give nothing for copying the input or an example', async () => {
    const copyInput = answering(({ challengeInputs }) => challengeInputs);
    const copyExample = answering(({ challengeInputs, level }) =>
      challengeInputs.map(() => level.publicExamples[0].output),
    );
    const { result } = await evaluate(puzzles, [copyInput, copyExample], 30);
    expect([result.candidate.score, result.baseline.score]).toEqual([0, 0]);
  });

  it('are solved by the solver at the first grade, and less often at the last', async () => {
    const { result, results } = await evaluate(puzzles, ['solver', 'random'], 15);
    const solved = results.flatMap(({ summary }) => summary.rounds.map(({ scores }) => scores[0][0]));
    const solvedAt = (grade) =>
      solved.filter((score, index) => score === 1 && index % GRADES === grade - 1).length;
    expect(solvedAt(1)).toBe(3);
    expect(solvedAt(GRADES)).toBeLessThan(3);
    expect(result.verdict).toBe('better');
  });

  it('end a session that only ever asks', async () => {
    const { report } = await evaluate(
      puzzles,
      [{ source: 'export const decide = () => ({ query: [1, 2] });' }, 'random'],
      2,
    );
    expect(report.candidate).toMatchObject({ decisions: 22, faults: { illegal: 2 } });
  });
});

describe("a model's answer", () => {
  const { challengeInputs, level } = puzzles
    .start({ seed: 'fixed', rulesVersion: 1, first: 1, count: 1, seats: 1, settings: {} })
    .view(0);
  const form = puzzles.prompts.form({ challengeInputs, level, queriesLeft: 3 });
  const [query, answers] = [[1, 2, 3], challengeInputs];

  it('cannot be a query and answers at once under the schema', () => {
    const fits = new Ajv().compile(form.schema);
    expect([{ query }, { answers }, { query, answers }, {}].map((move) => fits({ move }))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('is read with or without the move around it, unless it is both', () => {
    const read = (reply) => readAnswer(JSON.stringify(reply), form).answer;
    expect(
      [{ move: { query } }, { query }, { move: { answers } }, { move: { query, answers } }].map(read),
    ).toEqual([{ query }, { query }, { answers }, undefined]);
  });
});
