import { Refusal } from '../../platform/errors/refusal.js';

/** Only a restart with new settings fixes this, so clients should not retry soon. */
const RETRY_SECONDS = 3600;

export function notConfigured(provider: string, settings: string): Refusal {
  const message = `Sign-in by ${provider} is not configured on this arena. It needs the settings ${settings}.`;
  return new Refusal('unavailable', 'PROVIDER_NOT_CONFIGURED', message, { retryAfterSeconds: RETRY_SECONDS });
}
