import type { Reading as ModelReading } from '#libs/models';
import type { Reading } from './game.js';

/** The JSON Schema of an object with exactly these properties, which is the only kind that most providers take. */
export const closedObject = (properties: object): object => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Converts the rules' reading of an answer to the form that the model library takes. */
export const readingOf = <Action>({ action, fault }: Reading<Action>): ModelReading<Action> =>
  fault
    ? { ok: false, unusable: { code: fault.kind, message: fault.message } }
    : { ok: true, answer: action };
