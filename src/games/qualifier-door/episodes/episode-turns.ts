import type { EpisodeRecord } from '#libs/game';
import type { QualifierAction } from '#libs/qualifier-game';
import { type Action, type Match, resolveTurn, standingIn } from '#libs/qualifier-kernel';
import type { RecordedPlay, Step } from '../matches/live-match.js';
import { asHeard } from '../matches/progress.js';
import { moderatedPlay } from '../moderation/moderated-play.js';

/** An episode's decisions as the door records turns, and the game that they lead to. A fault is a missed turn. */
export function turnsOfEpisode(
  opening: Match,
  { actions, faults }: EpisodeRecord,
): { game: Match; turns: Step['turns'] } {
  const faulted = new Map(faults);
  const playOf = (contestant: number, decision: number): RecordedPlay => {
    const { verb, args, ...texts } = actions[decision] as QualifierAction;
    const action = { verb, args } as Action;
    return faulted.has(decision)
      ? { contestant, action, missed: true }
      : moderatedPlay(contestant, action, texts);
  };
  const turns: Step['turns'] = [];
  let game = opening;
  for (let decision = 0; decision < actions.length;) {
    const plays = standingIn(game).map((contestant) => playOf(contestant, decision++));
    turns.push({ turn: game.turn, plays });
    game = resolveTurn(game, plays.map(asHeard));
  }
  return { game, turns };
}
