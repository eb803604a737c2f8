import { Injectable } from '@nestjs/common';
import type { LadderGame } from '#libs/ratings';
import { PokerEpisodes } from '../../../games/poker/episodes/poker-episodes.js';
import { QualifierEpisodes } from '../../../games/qualifier-door/episodes/qualifier-episodes.js';
import type { EpisodeMatches } from '../../../players/episode-matches.js';

@Injectable()
export class EpisodeGames {
  constructor(
    private readonly poker: PokerEpisodes,
    private readonly qualifier: QualifierEpisodes,
  ) {}

  of(game: LadderGame): EpisodeMatches {
    return this[game];
  }
}
