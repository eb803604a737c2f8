const PLACEHOLDERS = { string: 'string', integer: 0, number: 0, boolean: true, null: null };
const FORMAT_PLACEHOLDERS = {
  uuid: '3fa85f64-5717-4562-b3fc-2c963f66afa6',
  email: 'user@example.com',
  uri: 'https://example.com/',
  'date-time': new Date().toISOString(),
};

/** What Swagger UI fills in for a schema. Where no example is given it makes one up, optional fields included. */
function sampleOf(schema, document) {
  const sample = (inner) => sampleOf(inner, document);
  const stated = [schema.examples?.[0], schema.example, schema.default, schema.const, schema.enum?.[0]];
  if (stated.some((value) => value !== undefined)) return stated.find((value) => value !== undefined);
  if (schema.$ref) return sample(document.components.schemas[schema.$ref.split('/').at(-1)]);
  const part = (schema.allOf ?? schema.oneOf ?? schema.anyOf)?.[0];
  if (part && !schema.properties) return sample(part);

  const [type] = [schema.type ?? 'object'].flat();
  if (type === 'array') return Array(schema.minItems || 1).fill(sample(schema.items));
  if (type !== 'object') return FORMAT_PLACEHOLDERS[schema.format] ?? schema.minimum ?? PLACEHOLDERS[type];
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).map(([name, field]) => [name, sample(field)]),
  );
}

/** The bodies that the console offers for an operation, by name. One without a body has a single empty choice. */
export function bodyExamples({ requestBody }, document) {
  const media = requestBody?.content['application/json'];
  if (!media) return [['no body', undefined]];
  if (media.examples) return Object.entries(media.examples).map(([name, { value }]) => [name, value]);
  return [['example', media.example ?? sampleOf(media.schema, document)]];
}

/** The parameters of one kind (`path`, `query` or `header`) that the console fills in. */
export function parameterExamples({ parameters = [] }, place) {
  const filled = parameters
    .filter((parameter) => parameter.in === place)
    .map(({ name, example, required, schema = {} }) => [
      name,
      example ??
        schema.examples?.[0] ??
        schema.example ??
        schema.default ??
        (required ? schema.enum?.[0] : undefined),
    ]);
  return Object.fromEntries(filled.filter(([, value]) => value !== undefined));
}
