import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ServerSecret } from '../database/server-secret.js';
import { Sql } from '../database/sql.js';
import { Refusal } from '../errors/refusal.js';
import { Signals } from '../signals/signals.js';
import { type Attempt, keyHashOf, requestHash, requireSameRequest } from './idempotency.js';

/** How long a retry waits for a first attempt that is still running. */
const WAIT_SECONDS = 5;

const CIPHER = 'aes-256-gcm';

interface EncryptedAnswer {
  nonce: string;
  text: string;
  tag: string;
}

/**
 * Makes any request take effect at most once, by taking its key before it runs and storing its answer after. An
 * answer may hold an API key, so it is encrypted under the `Idempotency-Key`, of which only a hash is stored.
 */
@Injectable()
export class StoredAnswers {
  constructor(
    private readonly sql: Sql,
    private readonly secret: ServerSecret,
    private readonly signals: Signals,
  ) {}

  async once(attempt: Attempt, run: () => Promise<unknown>): Promise<unknown> {
    const keyHash = keyHashOf(attempt);
    const topic = `idempotency:${keyHash.toString('hex')}`;
    const claim = await this.signals.waitFor({
      topic,
      seconds: WAIT_SECONDS,
      read: () => this.claim(attempt),
      isReady: (found) => found !== 'unanswered',
    });
    if (claim === 'unanswered') throw outcomeUnknown();
    if (claim !== 'first') return this.decrypt(attempt, claim);
    try {
      const answer = await run();
      const stored = JSON.stringify(this.encrypt(attempt, answer));
      await this.sql.rows('UPDATE idempotency_keys SET result = $2 WHERE key_hash = $1', [keyHash, stored]);
      return answer;
    } catch (error) {
      // A refusal has changed nothing. Any other failure may have come after the commit, so its key stays taken.
      if (error instanceof Refusal)
        await this.sql.rows('DELETE FROM idempotency_keys WHERE key_hash = $1', [keyHash]);
      throw error;
    } finally {
      this.signals.send(topic);
    }
  }

  private async claim(attempt: Attempt): Promise<'first' | 'unanswered' | EncryptedAnswer> {
    const keyHash = keyHashOf(attempt);
    const claimed = await this.sql.first(
      'INSERT INTO idempotency_keys (key_hash, request_hash) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true',
      [keyHash, requestHash(attempt.request)],
    );
    if (claimed) return 'first';
    const earlier = await this.sql.first<{ request_hash: Buffer; result: EncryptedAnswer | null }>(
      'SELECT request_hash, result FROM idempotency_keys WHERE key_hash = $1',
      [keyHash],
    );
    if (!earlier) return this.claim(attempt);
    requireSameRequest(earlier.request_hash, attempt);
    return earlier.result ?? 'unanswered';
  }

  private encrypt(attempt: Attempt, answer: unknown): EncryptedAnswer {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.cipherKeyOf(attempt), nonce);
    const text = cipher.update(JSON.stringify({ answer }), 'utf8', 'base64') + cipher.final('base64');
    return { nonce: nonce.toString('base64'), text, tag: cipher.getAuthTag().toString('base64') };
  }

  private decrypt(attempt: Attempt, { nonce, text, tag }: EncryptedAnswer): unknown {
    const cipher = createDecipheriv(CIPHER, this.cipherKeyOf(attempt), Buffer.from(nonce, 'base64'));
    cipher.setAuthTag(Buffer.from(tag, 'base64'));
    return (JSON.parse(cipher.update(text, 'base64', 'utf8') + cipher.final('utf8')) as { answer: unknown })
      .answer;
  }

  private cipherKeyOf({ operation, caller, key }: Attempt): Buffer {
    return this.secret.derive('stored-answer', JSON.stringify([operation, caller, key]));
  }
}

const outcomeUnknown = () =>
  new Refusal(
    'conflict',
    'IDEMPOTENCY_KEY_IN_USE',
    'The first request with this Idempotency-Key is still running, or was cut off. See whether it had its effect before you send it with a new key.',
  );
