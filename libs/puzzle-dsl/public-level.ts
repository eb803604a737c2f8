import type { Level } from './level-schema.js';

export type PublicLevel = ReturnType<typeof publicViewOf>;

/** All that a solver may see of a level. A field stays private until it is named here. */
export function publicViewOf(level: Level, author: string) {
  const { title, story, tags } = level.metadata;
  const { kind, minItems, maxItems, minValue, maxValue } = level.io.input;
  const { maxQueries, hiddenTests, timeoutSeconds } = level.limits;
  return {
    spec: level.spec,
    id: level.id,
    version: level.version,
    type: level.type,
    metadata: { title, story, tags, author },
    io: { input: { kind, minItems, maxItems, minValue, maxValue }, output: { kind: level.io.output.kind } },
    limits: { maxQueries, hiddenTests, timeoutSeconds },
    publicExamples: level.publicExamples.map(({ input, output, note }) => ({
      input,
      output,
      ...(note !== undefined && { note }),
    })),
  };
}
