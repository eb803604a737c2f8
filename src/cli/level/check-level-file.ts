import { asSubmitted, describeProblems, type Level, validateLevel } from '#libs/puzzle-dsl';
import { rehearse } from '#libs/puzzle-solver';
import { readJsonFile } from '../../platform/config/text-file.js';

/** The checks of `POST /api/levels/validate`. Only they decide the exit code: the solver's result is advice. */
export async function checkLevelFile(file: string, solverSeconds: number): Promise<void> {
  const verdict = validateLevel(asSubmitted(packageIn(readJsonFile(file))));
  if (!verdict.valid) {
    console.log(`${file} is not a valid level:\n${describeProblems(verdict.problems)}`);
    process.exitCode = 1;
    return;
  }
  const { level, trial } = verdict;
  console.log(`"${level.id}" is valid: it passed ${trial.samples} inputs, ${trial.repeats} times each.`);
  console.log('Whether the chain already has its id or its rule is checked when you publish.');
  if (solverSeconds > 0) console.log(await solverAdvice(level, solverSeconds));
}

/** The body of a request to publish is `{"level": <the package>}`, and authors keep that in a file too. */
function packageIn(content: unknown): unknown {
  const isRequest = content instanceof Object && 'level' in content && Object.keys(content).length === 1;
  return isRequest ? content.level : content;
}

async function solverAdvice(level: Level, seconds: number): Promise<string> {
  const deadline = performance.now() + seconds * 1000;
  const { cracked, queriesUsed } = await rehearse(level, () => performance.now() > deadline);
  if (cracked)
    return `The example solver cracked it with ${queriesUsed} of ${level.limits.maxQueries} queries.`;
  return (
    `The example solver did not crack it within ${seconds} seconds. You can still publish it, but an arena ` +
    'soon disables a level that this solver cannot work out. Give it more queries, or a simpler rule.'
  );
}
