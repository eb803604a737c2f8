import { MAX_FILES, MAX_FILES_BYTES, MAX_SOURCE_LENGTH } from '#libs/sandbox';
import { OptionalField } from '../platform/http/field.js';
import { anyObject, choice, text } from '../platform/http/shapes.js';

export const MAX_NAME_LENGTH = 100;

/** Ten sources of the greatest length with every character escaped, or a Python player of the greatest size. */
export const MAX_PLAYERS_BODY_BYTES = 8 * 2 ** 20;

const FILE_CONTENT = {
  oneOf: [
    { type: 'string' },
    { type: 'object', properties: { base64: { type: 'string' } }, required: ['base64'] },
  ],
};

/** Code, as exactly one of `source`, `files` and `zip`. */
export class CodeRequest {
  @OptionalField(text({ max: MAX_FILES_BYTES }), {
    description: `One file that has decide(view, tools). JavaScript may have ${MAX_SOURCE_LENGTH} characters.`,
  })
  source?: string;

  @OptionalField(choice(['javascript', 'typescript', 'python']), {
    description: 'Of `source`. The default takes JavaScript and TypeScript.',
  })
  language?: 'javascript' | 'typescript' | 'python';

  @OptionalField(anyObject({ additionalProperties: FILE_CONTENT }), {
    description: `Files by their paths: up to ${MAX_FILES} of Python, of which one is main.py, or one of JavaScript.`,
  })
  files?: Record<string, unknown>;

  @OptionalField(text(), { description: 'The same as a zip, in base64.' })
  zip?: string;
}

/** A policy, code, or a model. */
export class PlayerRequest extends CodeRequest {
  @OptionalField(text({ min: 1, max: MAX_NAME_LENGTH }), {
    description: 'By default, its policy or its model.',
  })
  name?: string;

  @OptionalField(text({ max: MAX_NAME_LENGTH }), { description: "One of the game's built-in players." })
  policy?: string;

  @OptionalField(text({ min: 1, max: 200 }), {
    description: 'A model from GET /api/showcase. With code, it is the one that tools.llm calls.',
  })
  model?: string;

  @OptionalField(text({ max: MAX_NAME_LENGTH }), {
    description: "A style of prompt, such as poker's llm-memory.",
  })
  preset?: string;
}

export const nameOf = (
  { name, policy, preset, model, source, files, zip }: PlayerRequest,
  otherwise: string,
): string =>
  name ?? ((source ?? files ?? zip) === undefined ? (policy ?? model ?? preset) : undefined) ?? otherwise;
