import { shownToCode } from '#libs/players';
import { episodeView, playersSeedOf, qualifier } from '#libs/qualifier-game';
import { isPlaying, resolveTurn, startMatch } from '#libs/qualifier-kernel';
import type { QualifierPastView } from './history.dto.js';
import { kernelTurnsOf, type MatchRecord, publicTurnsOf } from './public-views.js';

/** What a contestant was shown in each turn that it played. They follow from the public turns, so no withheld text is heard. */
export function pastViewsOf({ match, seats, turns }: MatchRecord, contestant: number): QualifierPastView[] {
  const isCode = seats.some((seat) => seat.contestant === contestant && seat.codeReport !== null);
  const views: QualifierPastView[] = [];
  let game = startMatch(match.seed, match.rulesVersion);
  const seed = playersSeedOf(game);
  for (const plays of kernelTurnsOf(publicTurnsOf(turns))) {
    if (!isPlaying(game, contestant)) break;
    const view = episodeView(game, contestant);
    const shown = isCode
      ? shownToCode(qualifier, view, seed.stream(game.turn, contestant))
      : { view: { ...view, match_id: match.id }, randomKey: null };
    views.push({ view: shown.view, random_key: shown.randomKey });
    game = resolveTurn(game, plays);
  }
  return views;
}
