// The report's own script imports this file, so it imports nothing.

/** The id of the element that holds a `ReportData`. */
export const REPORT_DATA_ID = 'report-data';

/** JSON, in gzip, in base64. Nothing in it can be read as markup. */
export type Packed = string;

/** What `report.html` holds. Each part is packed alone, so that a browser unpacks only what is opened. */
export interface ReportData {
  readonly budgetBytes: number;
  /** A `TournamentResults`, with fewer pairs and shorter error messages if it is large. */
  readonly results: Packed;
  /** By `observationKey`. The `content` of a system message is an index into `systemPrompts`. */
  readonly observations: Readonly<Record<string, Packed>>;
  readonly systemPrompts: readonly Packed[];
  /** How many observations the standings link to, whether or not there was room for them. */
  readonly linked: number;
}

/** Both players of a meeting have the same key. It names them by their places in the results, so it holds no user's text. */
export function observationKey(
  players: readonly { readonly name: string }[],
  place: { game: string; player: string; opponent: string | null; number: number },
): string {
  const meeting = players.flatMap(({ name }, index) =>
    name === place.player || name === place.opponent ? [index] : [],
  );
  return `${place.game}/${meeting.join('-')}/${place.number}`;
}
