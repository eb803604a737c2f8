import { stringify } from 'csv-stringify/sync';
import { rounded } from './ranking.js';
import type { TournamentResults } from './results.js';
import type { BlockSource } from './score-tournament.js';

/** Without the byte order mark, Excel reads a name's accents in the machine's old code page. */
const header = (columns: readonly string[]) => stringify([columns], { bom: true, escape_formulas: true });

/** A name that a spreadsheet would take for a formula gets an apostrophe before it. Numbers stay as they are. */
const rows = (records: unknown[][]) =>
  stringify(records, { cast: { string: (value) => ({ value, quoted: true, escape_formulas: true }) } });

/** A table that opens rightly in a spreadsheet. */
export const csvOf = (columns: readonly string[], records: unknown[][]): string =>
  header(columns) + rows(records);

const measuresIn = ({ games }: TournamentResults) => [
  ...new Set(Object.values(games).flatMap(({ standings }) => Object.keys(standings[0]?.measures ?? {}))),
];

/** A row for each player and game, and for each player overall. */
export function standingsCsv(results: TournamentResults): string {
  const measures = measuresIn(results);
  const figures = 'score ci95_low ci95_high rank rank_best rank_worst'.split(' ');
  const conduct = 'decisions faults model_calls unusable_replies input_tokens output_tokens cost_usd'.split(
    ' ',
  );
  const columns = ['game', 'player', 'status', ...figures, ...conduct, ...measures];
  const ranked = (
    game: string,
    { player, score, ci95, rank, rankRange }: NonNullable<TournamentResults['overall']>['standings'][0],
  ) => [...[game, player, 'ranked'], ...[score, ...ci95, rank, ...rankRange]];
  const records = Object.entries(results.games).flatMap(([game, { standings, marks = [], unranked }]) => [
    ...standings.map((standing) => {
      const { decisions, faults, modelUse: use } = standing;
      const model = [use?.calls, use?.unusableReplies, use?.inputTokens, use?.outputTokens, use?.costUsd];
      return [
        ...ranked(game, standing),
        decisions,
        faults,
        ...model,
        ...measures.map((name) => standing.measures[name]),
      ];
    }),
    ...marks.map(({ player, score, ci95 }) => [game, player, 'mark', score, ...ci95]),
    ...unranked.map(({ player }) => [game, player, 'unranked']),
    ...results.players.flatMap(({ name, notLoaded }) =>
      notLoaded === undefined ? [] : [[game, name, 'not-loaded']],
    ),
  ]);
  const all = [
    ...records,
    ...(results.overall?.standings.map((standing) => ranked('overall', standing)) ?? []),
  ];
  return csvOf(
    columns,
    all.map((record) => columns.map((_, column) => record[column])),
  );
}

/** A row for each observation that counts. A player's score in a game is the mean of its rows. */
export async function* observationsCsv(
  results: TournamentResults,
  blocks: BlockSource,
): AsyncGenerator<string> {
  const measures = measuresIn(results);
  yield header(['game', 'player', 'opponent', 'observation', 'score', ...measures]);
  const ranked = new Map(
    Object.entries(results.games).map(([game, { standings, marks = [] }]) => [
      game,
      new Set([...standings, ...marks].map(({ player }) => player)),
    ]),
  );
  for await (const { block, summary } of blocks()) {
    const names = block.players.slice(0, block.ranked).map((player) => results.players[player]!.name);
    if (!names.every((name) => ranked.get(block.game)!.has(name))) continue;
    const records = summary.rounds.flatMap((round) =>
      names.flatMap((name, place) =>
        round.scores[place]!.map((score, index) => [
          ...[block.game, name, names[1 - place], round.first + index, rounded(score)],
          ...measures.map((measure) => round.measures[measure]?.[place]![index]),
        ]),
      ),
    );
    yield rows(records);
  }
}
