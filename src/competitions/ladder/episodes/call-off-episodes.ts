import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { log } from '../../../platform/logging/log.js';
import { Run } from '../../runs/run.entity.js';
import { ReleaseEntries } from '../entries/release-entries.js';
import { EpisodeGames } from './episode-games.js';
import { LadderEpisode } from './episode.entity.js';

/** Ends the matches whose runs have failed, and the runs whose matches have been aborted. Neither is rated. */
@Injectable()
export class CallOffEpisodes {
  constructor(
    private readonly dataSource: DataSource,
    private readonly games: EpisodeGames,
    private readonly entries: ReleaseEntries,
  ) {}

  async thoseThatCannotFinish(): Promise<void> {
    const { manager } = this.dataSource;
    for (const { game, matchId, runId } of await manager.find(LadderEpisode)) {
      const matches = this.games.of(game);
      const run = await manager.findOneBy(Run, { id: runId });
      if (run?.failure) log.warn({ matchId, failure: run.failure }, 'A rated match could not be played');
      if (run?.status !== 'running' && run?.status !== 'finished') await matches.callOff(matchId);
      if (await matches.isCalledOff(matchId)) await this.entries.afterCallingOff(matchId);
    }
  }
}
