import { createHmac, randomBytes } from 'node:crypto';
import type { Sql } from './sql.js';

/** A secret made at the first start and kept in the database, so that all pods share it. */
export class ServerSecret {
  private constructor(private readonly secret: Buffer) {}

  static async load(sql: Sql): Promise<ServerSecret> {
    await sql.rows('INSERT INTO server_secret (secret) VALUES ($1) ON CONFLICT DO NOTHING', [
      randomBytes(32),
    ]);
    const row = await sql.first<{ secret: Buffer }>('SELECT secret FROM server_secret');
    return new ServerSecret(row!.secret);
  }

  /** 256 bits that only this arena can compute. Different purposes give unrelated values. */
  derive(purpose: string, subject: string): Buffer {
    return createHmac('sha256', this.secret).update(`${purpose}\0${subject}`).digest();
  }
}
