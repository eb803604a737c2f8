import type { Game, Player } from '#libs/game';
import {
  decide,
  HOUSE_STYLES,
  type HouseStyle,
  placings,
  replayMatch,
  RULES_VERSION,
  SEAT_COUNT,
  WAIT,
} from '#libs/qualifier-kernel';
import { Planner } from '#libs/qualifier-planner';
import { pick } from '#libs/seeded-random';
import { ANSWER_SCHEMA, answerForm, PROMPT_VERSION, prompter } from './prompt.js';
import {
  type QualifierAction,
  type QualifierEnding,
  QualifierPlay,
  type QualifierSettings,
  type QualifierView,
} from './qualifier-play.js';
import { readAnswer } from './read-answer.js';

export {
  episodeView,
  playersSeedOf,
  type QualifierAction,
  type QualifierView,
  seedOfMatch,
} from './qualifier-play.js';

type QualifierPlayer = Player<QualifierView, QualifierAction>;

const housePlayer = (style: HouseStyle) => (): QualifierPlayer => ({
  decide({ observation }, random) {
    const { action, say } = decide(style, observation, random);
    return { action: say === undefined ? action : { ...action, say } };
  },
});

function plannerPlayer(): QualifierPlayer {
  const planner = new Planner();
  return { decide: ({ observation }, random) => ({ action: planner.choose(observation, random) }) };
}

const randomPlayer = (): QualifierPlayer => ({
  decide: ({ observation }, random) => ({ action: pick(observation.legal_actions, random) }),
});

export const qualifier: Game<QualifierView, QualifierAction, QualifierEnding, QualifierSettings> = {
  name: 'qualifier',
  rulesVersion: RULES_VERSION,
  defaultSettings: {},
  start: (setup) => new QualifierPlay(setup),
  answer: {
    fields: ['verb', 'args', 'say', 'diary'],
    keys: ['verb'],
    example: '{"verb": "guard", "args": {}}',
    schema: ANSWER_SCHEMA,
  },
  read: readAnswer,
  fallback: () => WAIT,
  policies: {
    ...Object.fromEntries(HOUSE_STYLES.map((style) => [style, housePlayer(style)])),
    planner: plannerPlayer,
    random: randomPlayer,
  },
  prompts: { version: PROMPT_VERSION, styles: { rules: () => prompter }, form: answerForm },
  scoring: {
    observation: ['match', 'matches'],
    unit: 'share of rivals outlasted',
    range: [0, 1],
    sizes: { min: 2, max: 10_000, usual: 500, withModel: 24 },
    episodeLength: 1,
    decisions: 30,
    costInHands: 50,
    seats: { min: SEAT_COUNT, max: SEAT_COUNT },
    playsEverySeat: false,
    baseline: 'forager',
    field: [...HOUSE_STYLES, 'planner'],
  },
  show({ seed, turns, rulesVersion }) {
    const replay = replayMatch(seed, turns, rulesVersion);
    return replay.ok ? { frames: replay.frames, placings: placings(replay.match) } : null;
  },
};
