import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkOrCall, sectionOf } from '../../harness/model-provider.js';

export const ALL_GAMES = ['--game', 'poker', '--game', 'qualifier', '--game', 'puzzles'];

/** Plays all three games, and its variables decide how. */
export const ALL_ROUNDER = `let decisions = 0;
export function decide(view) {
  decisions++;
  if (view.game === 'puzzles') return decisions === 1 ? { query: [1, 2, 3] } : { answers: view.challengeInputs };
  const choices = view.game === 'poker' ? view.legalActions.filter(({ min }) => !min) : view.observation.legal_actions;
  return choices[(decisions + Math.floor(view.random * 2)) % choices.length];
}`;

/** A stand-in model's answer in any of the three games. */
export function answerAnyGame(request) {
  if (sectionOf(request, 'OBSERVATION')) return '{"verb": "guard", "args": {}}';
  return request.user.includes('CHALLENGES')
    ? '{"answers": [[1], [2], [3], [4], [5]]}'
    : checkOrCall(request);
}

export const textIn = (...path) => readFileSync(join(...path), 'utf8');

export const linesIn = (...path) =>
  textIn(...path)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
