import fc from 'fast-check';
import { bodyExamples } from '../e2e/admin/console-examples.js';
import { fitting, nearly } from './values.js';

/**
 * Valid and nearly valid requests for an operation, each as `{ path, query, header, body }` with its parameters
 * by name. `known` has real values for some parameters and body fields, which no schema could guess.
 */
export function requestsFor(operation, document, known) {
  const parametersIn = (place) => {
    const declared = (operation.parameters ?? []).filter((parameter) => parameter.in === place);
    const values = declared.map(({ name, schema }) => [
      name,
      name in known ? fc.constant(known[name]) : fitting(schema, document),
    ]);
    const requiredKeys = declared
      .filter(({ name, required }) => required || name in known)
      .map(({ name }) => name);
    return fc.record(Object.fromEntries(values), { requiredKeys });
  };

  const schema = operation.requestBody?.content['application/json']?.schema;
  const examples = schema && bodyExamples(operation, document).map(([, example]) => example);
  const body = schema && fc.oneof(fc.constantFrom(...examples), fitting(schema, document));

  const valid = fc.record({
    path: parametersIn('path'),
    query: parametersIn('query'),
    header: parametersIn('header'),
    ...(body && { body: body.map((value) => ({ ...value, ...known.body })) }),
  });
  return fc.oneof(valid, { weight: 2, arbitrary: nearly(valid) });
}

const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed();
const entriesAsText = (part) => Object.entries(Object(part)).map(([name, value]) => [name, asText(value)]);

/** A generated request as the client's path and options. */
export function toSend(operation, { path, query, header, body }) {
  const steps = Object.fromEntries(entriesAsText(path));
  // An empty or dotted step would make it another route's request.
  const step = (_, name) => encodeURIComponent(steps[name] ?? '').replace(/^\.*$/, '-');
  // A valid wait is only slow.
  const briefly = ([name, value]) => [name, name === 'wait' && value > 0 && value <= 30 ? '0.01' : value];
  const headerSafe = ([name, value]) => [encodeURIComponent(name), value.replace(/[^ -~]/g, '?')];
  return [
    operation.path.replace(/\{(\w+)\}/g, step),
    {
      query: Object.fromEntries(entriesAsText(query).map(briefly)),
      headers: Object.fromEntries(entriesAsText(header).map(headerSafe)),
      body,
    },
  ];
}
