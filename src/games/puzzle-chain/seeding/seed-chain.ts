import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { packagePath } from '../../../platform/config/package-files.js';
import { log } from '../../../platform/logging/log.js';
import { Chain } from '../chain/chain.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { PuzzleSettings } from '../puzzle-settings.js';
import { checkSeedFiles, readSeedFiles, type SeedFile } from './seed-files.js';

/**
 * Runs before an API process listens. The built-in levels only ever start an empty chain; an operator's folder also
 * adds its new files at later starts. Pods that start together take turns at the chain's lock.
 */
@Injectable()
export class SeedChain implements OnModuleInit {
  constructor(
    private readonly dataSource: DataSource,
    private readonly chain: Chain,
    private readonly settings: PuzzleSettings,
  ) {}

  async onModuleInit(): Promise<void> {
    const { seedLevelsDir } = this.settings;
    await this.dataSource.transaction(async (transaction) => {
      const { length } = await this.chain.lock(transaction);
      if (seedLevelsDir === undefined && length > 0) return;

      const files = readSeedFiles(seedLevelsDir ?? packagePath('assets/seed-levels'));
      if (files.length === 0) log.warn('SEED_LEVELS_DIR holds no .json file');
      const levels = checkSeedFiles(await this.notYetInChain(transaction, files));
      for (const level of levels) await this.chain.append(transaction, level);
      if (levels.length > 0) log.info({ levels: levels.length, after: length }, 'appended seed levels');
    });
  }

  private async notYetInChain(transaction: EntityManager, files: SeedFile[]): Promise<SeedFile[]> {
    const stored = await transaction.find(PublishedLevel, {
      select: { position: true, levelId: true, sourceHash: true },
      where: { levelId: Any(files.map(({ id }) => id).filter((id) => typeof id === 'string')) },
    });
    const byId = new Map<unknown, PublishedLevel>(stored.map((level) => [level.levelId, level]));
    for (const { id, sourceHash } of files) {
      const level = byId.get(id);
      if (!level || level.sourceHash.equals(sourceHash)) continue;
      log.warn(
        { position: level.position },
        'a seed file differs from the published level with its id, which never changes; give the file a new id',
      );
    }
    return files.filter(({ id }) => !byId.has(id));
  }
}
