import { createHmac, randomBytes } from 'node:crypto';
import type { DataSource } from 'typeorm';
import { StoredSecret } from './stored-secret.entity.js';

/** A secret made at the first start and kept in the database, so that all pods share it. */
export class ServerSecret {
  private constructor(private readonly secret: Buffer) {}

  static async load({ manager }: DataSource): Promise<ServerSecret> {
    await manager
      .createQueryBuilder()
      .insert()
      .into(StoredSecret)
      .values({ secret: randomBytes(32) })
      .orIgnore()
      .updateEntity(false)
      .execute();
    const { secret } = await manager.findOneByOrFail(StoredSecret, { onlyRow: true });
    return new ServerSecret(secret);
  }

  /** 256 bits that only this arena can compute. Different purposes give unrelated values. */
  derive(purpose: string, subject: string): Buffer {
    return createHmac('sha256', this.secret).update(`${purpose}\0${subject}`).digest();
  }
}
