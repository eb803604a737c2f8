import { z } from 'zod';
import type { Game } from '#libs/game';
import { GAME_NAMES, type GameName, gameNamed } from '#libs/games';
import { SetupError } from '../../platform/config/setup-error.js';
import { pokerViewSchema, puzzleViewSchema, qualifierViewSchema } from './view-schemas.js';
import type { GivenView } from './view-text.js';

type Fields = Readonly<Record<string, unknown>>;

interface ViewForm {
  readonly title: string;
  /** A view with any of these fields is meant for this game. */
  readonly marks: readonly string[];
  readonly schema: z.ZodType;
  /** Whether it is a true view, but of a seat that has nothing to decide. */
  isIdle?(view: Fields): boolean;
}

const FORMS: Record<GameName, ViewForm> = {
  poker: {
    title: 'poker',
    marks: ['legalActions', 'holeCards', 'blinds'],
    schema: pokerViewSchema,
    isIdle: (view) => !('legalActions' in view) && 'toAct' in view && view.toAct !== view.seat,
  },
  qualifier: {
    title: 'Qualifier',
    marks: ['observation', 'contestant_id'],
    schema: qualifierViewSchema,
    isIdle: ({ phase }) => phase === 'finished' || phase === 'resolving',
  },
  puzzles: { title: 'puzzle', marks: ['challengeInputs', 'queriesLeft'], schema: puzzleViewSchema },
};

/** Fields of the arena's other answers, which hold a whole match or a part of one. */
const MARKS_OF_MATCHES = ['hands', 'turns', 'frames', 'episodes', 'decisions', 'views', 'currentHand'];
const MOST_FLAWS_SHOWN = 5;
const WAY_OUT = 'Open the replay on the site, pick a decision and press "Copy view".';

/** The game that a view belongs to. Throws a `SetupError` that says why it is no view of a seat to act. */
export function recogniseView({ name, value }: GivenView): { game: Game; view: object } {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    const found = Array.isArray(value) ? 'a list' : value === null ? 'null' : `a ${typeof value}`;
    throw new SetupError(`${name} holds ${found}, and a view is one JSON object. ${WAY_OUT}`);
  }
  const view = value as Fields;
  const has = (field: string) => field in view;
  const game = GAME_NAMES.find((each) => FORMS[each].marks.some(has));
  if (!game) throw new SetupError(`${name} ${whatElse(has)}. ${WAY_OUT}`);

  const form = FORMS[game];
  if (form.isIdle?.(view))
    throw new SetupError(`${name} is from a moment when its seat had nothing to decide. ${WAY_OUT}`);
  const error = (issue: { input?: unknown }) => (issue.input === undefined ? 'it is missing' : undefined);
  const flaws = form.schema.safeParse(view, { error }).error?.issues ?? [];
  if (flaws.length === 0) return { game: gameNamed(game), view };
  const lines = flaws
    .slice(0, MOST_FLAWS_SHOWN)
    .map(({ path, message }) => `  ${z.core.toDotPath(path)}: ${message}`);
  if (flaws.length > lines.length) lines.push(`  and ${flaws.length - lines.length} more`);
  throw new SetupError([`${name} is not a valid ${form.title} view:`, ...lines].join('\n'));
}

function whatElse(has: (field: string) => boolean): string {
  if (MARKS_OF_MATCHES.some(has)) return "is a match or its replay, and not one seat's view";
  if (has('view')) return 'is a whole decision, and only its field "view" is the view';
  if (has('legal_actions'))
    return 'is only the observation of a Qualifier view, which also has contestant_id and turn';
  return 'is no view of any game: it has none of legalActions, observation and challengeInputs';
}
