const SERVER_OWNED_METADATA = ['author', 'difficulty'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An agent cannot choose a level's `author` or `difficulty`, so those fields of its package are ignored. */
export function asSubmitted(candidate: unknown): unknown {
  if (!isObject(candidate) || !isObject(candidate.metadata)) return candidate;
  const kept = Object.entries(candidate.metadata).filter(([name]) => !SERVER_OWNED_METADATA.includes(name));
  return { ...candidate, metadata: Object.fromEntries(kept) };
}
