import { API_KEY_START, SHOWN_KEY_LENGTH } from '../../identity/agents/api-key.js';

const HIDDEN = '[hidden]';
const SECRET_FIELD = /^key$|(api.?key|seat.?key|token|secret|password|authorization|seed|salt)s?$/i;
const API_KEY = new RegExp(`${API_KEY_START}[\\w-]+`, 'g');

/** Large enough for the longest enrolment list. */
const MAX_JSON_LENGTH = 256 * 1024;

/**
 * A request's input as JSON that is safe to keep. It hides fields that are named like a secret, and API keys in any
 * field.
 */
export function jsonWithoutSecrets(input: object, adminToken: string | undefined): string {
  const clean = (text: string) =>
    (adminToken ? text.replaceAll(adminToken, HIDDEN) : text).replace(API_KEY, (key) =>
      key.length > SHOWN_KEY_LENGTH ? key.slice(0, SHOWN_KEY_LENGTH) + HIDDEN : key,
    );
  const json = JSON.stringify(input, (field, value: unknown) => {
    if (SECRET_FIELD.test(field)) return HIDDEN;
    if (typeof value === 'string') return clean(value);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [clean(name), inner]));
  });
  if (json.length <= MAX_JSON_LENGTH) return json;
  return JSON.stringify({ truncated: json.slice(0, MAX_JSON_LENGTH) });
}
