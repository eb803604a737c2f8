import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ArenaClient } from '../harness/arena-client.js';

const RETRY_MS = 150;

/**
 * Does what the guides tell an agent to: after a lost answer or a 503 it sends the same request again, to the next
 * API process. An answer says in `wasRepeated` whether that happened.
 */
export class StubbornClient extends ArenaClient {
  lostAnswers = 0;
  unavailable = 0;

  async request(method, path, options = {}) {
    const headers = { ...(method === 'POST' && { 'idempotency-key': randomUUID() }), ...options.headers };
    for (let wasRepeated = false; ; wasRepeated = true) {
      const answer = await super.request(method, path, { ...options, headers }).catch((error) => {
        // Only a failure of the connection has a cause.
        if (!error.cause) throw error;
        this.lostAnswers++;
      });
      if (answer && answer.status !== 503) return { ...answer, wasRepeated };
      if (answer) {
        expect(answer.headers.get('retry-after')).toMatch(/^[1-9]\d*$/);
        this.unavailable++;
      }
      await sleep(RETRY_MS);
    }
  }
}
