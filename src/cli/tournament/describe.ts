import { gameNamed } from '#libs/games';
import type { GameResults, Ranking, Standing, TournamentResults } from '#libs/tournament';
import type { TournamentOutline } from '../../competitions/tournaments/tournament.dto.js';
import { describeExpected, describeModelUse, whole } from '../play/words.js';

/** What is about to be played. */
export function describeOutline(
  { format, games, players, expected }: TournamentOutline,
  seed: string,
): string {
  const failed = players.filter(({ notLoaded }) => notLoaded !== undefined);
  const sizes = games.map(
    ({ game, size }) => `${game} (${whole(size)} ${gameNamed(game).scoring.observation[1]})`,
  );
  const meeting = format === 'field' ? 'each against the same field' : 'in a round robin';
  return [
    `${players.length - failed.length} players, ${meeting}, seed ${seed}: ${sizes.join(', ')}.`,
    ...failed.map(({ name, notLoaded }) => `${name} does not load, and takes no part: ${notLoaded!}`),
    ...describeExpected(expected),
  ].join('\n');
}

export function describeResults({ games, overall }: TournamentResults): string {
  const sections = Object.entries(games).map(([game, results]) => gameSection(game, results));
  if (overall) sections.push(['overall: standard deviations above the mean player', ...table(overall, 2)]);
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}

function gameSection(game: string, results: GameResults): string[] {
  const { unit, standings, unranked } = results;
  const extra = (index: number) => {
    const { faults, decisions, measures } = standings[index]!;
    return [
      faults === 0 ? '0' : `${whole(faults)} of ${whole(decisions)}`,
      ...Object.values(measures).map((value) => value.toFixed(2)),
    ];
  };
  return [
    `${game}: ${unit}`,
    ...table(
      results,
      gameNamed(game).scoring.range ? 3 : 1,
      ['faults', ...Object.keys(standings[0]?.measures ?? {})],
      extra,
    ),
    ...unranked.map(({ player, cause }) => `${player} is not ranked. ${cause}`),
    ...standings.flatMap(({ player, modelUse }) => (modelUse ? [describeModelUse(player, modelUse)] : [])),
  ];
}

const rangeOf = ({ rankRange: [best, worst] }: Standing) =>
  best === worst ? String(best) : `${best}-${worst}`;

function table(
  { standings }: Ranking,
  digits: number,
  extraTitles: string[] = [],
  extra: (index: number) => string[] = () => [],
): string[] {
  const rows = [
    ['rank', 'range', 'player', 'score', '95% interval', ...extraTitles],
    ...standings.map((standing, index) => [
      ...[String(standing.rank), rangeOf(standing), standing.player, standing.score.toFixed(digits)],
      standing.ci95.map((end) => end.toFixed(digits)).join(' to '),
      ...extra(index),
    ]),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const isText = (column: number) => rows[0]![column] === 'player';
  return rows.map((row) =>
    row
      .map((cell, column) => (isText(column) ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!)))
      .join('  '),
  );
}
