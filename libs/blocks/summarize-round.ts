import type { Game, Result } from '#libs/game';
import { type Block, type Round, type RoundSummary, setupOf } from './block.js';

/** `results` is by seating. */
export function summarizeRound(
  game: Game,
  block: Block,
  round: Round,
  results: readonly Result[],
): RoundSummary {
  const { first, count, seatings } = round;
  const played = { setup: setupOf(block, round), seatings, results, known: block.known };
  const meansOf = (figuresIn: (result: Result) => Result['scores']) =>
    Array.from({ length: block.ranked }, (_, player) => {
      const seats = seatings.flatMap((seating, episode) =>
        seating.flatMap((sitter, seat) =>
          sitter === player ? [{ figures: figuresIn(results[episode]!), seat }] : [],
        ),
      );
      const meanAt = (index: number) =>
        seats.reduce((sum, { figures, seat }) => sum + figures[index]![seat]!, 0) / seats.length;
      return Array.from({ length: count }, (_, index) => meanAt(index));
    });
  const names = Object.keys(results[0]!.measures ?? {});
  const measures = Object.fromEntries(
    names.map((name) => [name, meansOf((result) => result.measures![name]!)]),
  );
  const rawScores = () => meansOf(({ scores }) => scores);
  if (block.ranked === 0) return { first, count, measures, scores: [] };
  if (!block.compares)
    return {
      first,
      count,
      measures,
      scores: game.scoring.withoutLuck?.(played, block.ranked) ?? rawScores(),
    };

  const scores = rawScores();
  const compared = game.scoring.comparison?.tally(played) ?? {
    differences: scores[0]!.map((score, index) => score - scores[1]![index]!),
  };
  return { first, count, measures, scores, ...compared };
}
