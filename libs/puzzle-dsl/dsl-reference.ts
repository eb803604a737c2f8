import { z } from 'zod';
import * as limits from './limits.js';
import { compileStep } from './pipeline.js';
import { SAMPLE_INPUT, SAMPLE_PACKAGE } from './sample-package.js';
import { STEP_TABLE, type Step } from './steps/step-table.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const code = (value: unknown) => `\`${JSON.stringify(value)}\``;
const figure = (value: number) => value.toLocaleString('en-US');

function describeParameter(name: string, { enum: choices, minimum = -Infinity }: JsonSchema): string {
  if (choices) return `\`${name}\` (${choices.map(code).join(' or ')})`;
  return `\`${name}\` (integer${minimum >= 0 ? `, at least ${minimum}` : ''})`;
}

function describeParameters(schema: JsonSchema): string {
  if (schema.oneOf) return schema.oneOf.map(describeParameters).join('; or ');
  const parameters = Object.entries(schema.properties ?? {}).filter(([name]) => name !== 'op');
  return parameters.map(([name, rule]) => describeParameter(name, rule as JsonSchema)).join(', ') || 'none';
}

function stepSections(): string {
  const sections = Object.entries(STEP_TABLE).map(([op, { schema, meaning, examples }]) => {
    const shown = examples.map(
      (step: Step) => `- ${code(step)} gives ${code(compileStep(step)(SAMPLE_INPUT))}`,
    );
    const parameters = describeParameters(z.toJSONSchema(schema));
    return `### ${op}\n\n${meaning}\n\nParameters: ${parameters}.\n\n${shown.join('\n')}`;
  });
  return sections.join('\n\n');
}

function samplePackage(): string {
  const lines = Object.entries(SAMPLE_PACKAGE).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  );
  return `\`\`\`json\n{\n${lines.join(',\n')}\n}\n\`\`\``;
}

/** The Markdown reference for solvers and authors. Every result in it is computed by the interpreter. */
export const dslReference = (): string => `# The puzzle DSL, version 1

Every level hides a **pipeline**: a list of 1 to ${limits.MAX_STEPS} steps. The input, an array of integers, goes into the first
step, each step feeds the next, and the last one gives the output. The same input always gives the same output.

- A step is a JSON object with an \`op\` and exactly the parameters listed for it. None has a default.
- Integer parameters are within plus or minus ${figure(limits.MAX_MAGNITUDE)}.
- The first item has index 0. Indexes refer to the array that reaches the step, not to the level's input.
- Every step turns \`[]\` into \`[]\`, and no step makes an array longer.
- Arithmetic is exact. All values are integers that JSON holds safely, and zero has no sign.
- The output is an array of integers (\`integer-array\`), unless the pipeline ends in \`rle\` (\`tuple-array\`).

## Steps

Each example is run on ${code(SAMPLE_INPUT)}.

${stepSections()}

## The level package

[/spec/puzzle.schema.json](/spec/puzzle.schema.json) has every field and its range. This package is valid:

${samplePackage()}

Solvers who reach the level see \`spec\`, \`id\`, \`version\`, \`type\`, \`metadata\`, \`io\`, \`limits\` and \`publicExamples\`.
They never see \`private\`, \`validation\` or \`replay\`. The server sets \`metadata.author\` and discards
\`metadata.difficulty\`. It also discards fields of your own in the package, \`metadata\` and \`private\`, and refuses them
anywhere else.

## What a level must satisfy

A refusal lists up to ${limits.MAX_PROBLEMS} problems at once, each with a JSON \`pointer\` into the package and a \`message\`.

1. It fits the schema, and no minimum is above its maximum.
2. \`rle\` comes last if at all, and \`io.output.kind\` says so.
3. Every example has an input that \`io.input\` allows, and the output that the pipeline gives. The message for a wrong
   output tells you the right one.
4. \`io.input\` allows at least as many different inputs as the examples, \`hiddenTests\` and \`maxQueries\` add up to.
5. No allowed input can take a value beyond plus or minus ${figure(Number.MAX_SAFE_INTEGER)}, at any step. This is worked out
   from the ranges, taking the worst case at each step, so it can refuse a pipeline that would in fact just fit. A \`mod\` or
   \`clamp\` brings the range back down.
6. It passes a trial run: at least ${limits.TRIAL_SAMPLES.floor} generated inputs, among them the shortest, the longest, the extremes and
   repeated values, ${limits.TRIAL_REPEATS.floor} times each. \`validation\` can ask for up to ${figure(limits.TRIAL_SAMPLES.max)} samples and ${limits.TRIAL_REPEATS.max} repeats. A pipeline that
   always gives the same output, or always returns its input, fails.
7. Its \`id\` is new to the chain, and so is its behaviour. Pipelines are compared by what they do on a wide set of
   inputs, whatever the levels' own ranges: \`reverse\` after an ascending \`sort\` duplicates a descending \`sort\`. Only publishing
   checks this last rule, and it does not say which level matched.

After publication the arena's own solver plays the level, without reading its story. A level that it cannot work out in one
session is disabled soon afterwards.
`;
