import type { Game } from '#libs/game';
import { randomPlayer, solverPlayer } from './policies.js';
import { ANSWER_SCHEMA, answerForm, PROMPT_VERSION, prompter } from './prompt.js';
import { type PuzzleAction, type PuzzleEnding, PuzzlePlay, type PuzzleView } from './puzzle-play.js';
import { readAnswer } from './read-answer.js';

export { generateLevel, gradeOf, GRADES } from './generate-level.js';
export type { PuzzleAction, PuzzleView } from './puzzle-play.js';

export const puzzles: Game<PuzzleView, PuzzleAction, PuzzleEnding> = {
  name: 'puzzles',
  rulesVersion: 1,
  defaultSettings: {},
  start: (setup) => new PuzzlePlay(setup),
  answer: {
    fields: ['query', 'answers'],
    keys: ['query', 'answers'],
    example: '{"query": [1, 2, 3]}',
    schema: ANSWER_SCHEMA,
  },
  read: readAnswer,
  fallback: ({ queriesLeft }) => (queriesLeft > 0 ? { query: null } : { answers: [] }),
  policies: { solver: solverPlayer, random: randomPlayer },
  prompts: { version: PROMPT_VERSION, styles: { rules: () => prompter }, form: answerForm },
  scoring: {
    observation: ['level', 'levels'],
    unit: 'share of levels solved',
    range: [0, 1],
    sizes: { min: 2, max: 5000, usual: 100, withModel: 30 },
    episodeLength: 1,
    decisions: 8,
    costInHands: 100,
    seats: { min: 1, max: 1 },
    playsEverySeat: true,
    baseline: 'solver',
    field: [],
  },
  show: ({ level: { rule, challengeInputs, run } }) => ({ rule, answers: challengeInputs.map(run) }),
};
