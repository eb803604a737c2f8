import type { ListedPerson } from './class-list.js';
import type { Placing } from './standings.js';

export interface GradedEntrant extends Pick<ListedPerson, 'cells'> {
  readonly publicName: string;
  /** The organiser's reason. */
  readonly disqualified: string | null;
  readonly hasSubmitted: boolean;
  readonly pinned?: { readonly number: number; readonly sha256: string; readonly receivedAt: Date };
  readonly placing?: Placing;
}

type Cell = string | number | null;

function statusOf({ disqualified, hasSubmitted, pinned, placing }: GradedEntrant): string {
  if (disqualified !== null) return 'disqualified';
  if (!hasSubmitted) return 'submitted nothing';
  if (!pinned) return 'no submission passed';
  return placing?.rank ? 'ranked' : 'unranked';
}

/** A row for everyone, in the order of the list and with its columns first. */
export function gradeSheet(
  listColumns: readonly string[],
  games: readonly string[],
  entrants: readonly GradedEntrant[],
): { columns: string[]; rows: Cell[][] } {
  const byGame = games.length > 1 ? games : [];
  // The two ends of a range have a column each, since a spreadsheet reads 1-3 as a date.
  const ours: [string, (entrant: GradedEntrant) => Cell | undefined][] = [
    ['public_name', ({ publicName }) => publicName],
    ['status', statusOf],
    ['rank', ({ placing }) => placing?.rank],
    ['rank_best', ({ placing }) => placing?.rankRange?.[0]],
    ['rank_worst', ({ placing }) => placing?.rankRange?.[1]],
    ['score', ({ placing }) => placing?.score],
    ['ci95_low', ({ placing }) => placing?.ci95?.[0]],
    ['ci95_high', ({ placing }) => placing?.ci95?.[1]],
    ...byGame.map((game): (typeof ours)[0] => [
      `${game}_score`,
      ({ placing }) => placing?.scoresByGame[game],
    ]),
    ['faults', ({ placing }) => placing?.faults],
    ['submission', ({ pinned }) => pinned?.number],
    ['submission_sha256', ({ pinned }) => pinned?.sha256],
    ['submitted_at', ({ pinned }) => pinned?.receivedAt.toISOString()],
    ['disqualified_for', ({ disqualified }) => disqualified],
  ];
  const headings = ours.map(([heading]) => heading);
  return {
    columns: [
      ...listColumns.map((heading) => (headings.includes(heading) ? `${heading} (list)` : heading)),
      ...headings,
    ],
    rows: entrants.map((entrant) => [
      ...listColumns.map((heading) =>
        Object.hasOwn(entrant.cells, heading) ? entrant.cells[heading]! : null,
      ),
      ...ours.map(([, cellOf]) => cellOf(entrant) ?? null),
    ]),
  };
}
