// One agent for all three games, which leaves every decision to a language model. Its prompts are the arena's own
// guides. Name the games to play as arguments: poker, puzzles, qualifier.
import { isDeepStrictEqual } from 'node:util';
import {
  type ArenaClient,
  ArenaError,
  playPoker,
  playPuzzles,
  playQualifier,
  type PokerMove,
  type PokerTurn,
  type Puzzle,
  type PuzzleOutput,
  type QualifierMove,
  type QualifierTurn,
} from 'agent-arena/client';
import { ask } from './model.js';
import { connect, runIfMain, UsageError } from './run.js';

const HANDS = 10;
const LEVELS = 3;
const SECONDS_PER_DECISION = 120;
/** Left over for sending the move. */
const MARGIN_MS = 3000;

const inTimeFor = (deadlineAt?: string | null) =>
  (deadlineAt ? Date.parse(deadlineAt) : Date.now() + SECONDS_PER_DECISION * 1000) - MARGIN_MS;

async function guideAt(
  arena: ArenaClient,
  path: '/api/docs' | '/spec/dsl.md' | '/v1/rules.md',
): Promise<string> {
  const { data, error, response } = await arena.GET(path, { parseAs: 'text' });
  if (data === undefined) throw new ArenaError(response.status, error);
  return data;
}

async function pokerMove(guide: string, turn: PokerTurn): Promise<PokerMove> {
  const legal = (name: unknown) => turn.legalActions.find(({ action }) => action === name);
  const move = await ask({
    instructions: `${guide}\nYou get your view. Reply with JSON such as {"action": "raise", "amount": 60}.`,
    situation: turn,
    deadline: inTimeFor(turn.deadlineAt),
    read({ action, amount }): PokerMove {
      const option = legal(action);
      if (!option) throw new Error('That action is not in legalActions.');
      if (option.min === undefined) return { action: option.action };
      if (!Number.isInteger(amount) || Number(amount) < option.min || Number(amount) > option.max!) {
        throw new Error(`A bet or a raise needs a whole amount from ${option.min} to ${option.max!}.`);
      }
      return { action: option.action, amount: Number(amount) };
    },
  });
  return move ?? { action: legal('check') ? 'check' : 'fold' };
}

async function qualifierMove(
  guide: string,
  { observation, deadline_at }: QualifierTurn,
): Promise<QualifierMove> {
  const cut = (text: unknown, length: number) =>
    typeof text === 'string' && text ? text.slice(0, length).toWellFormed() : null;
  const move = await ask({
    instructions: `${guide}\nYou get your observation. Reply with JSON such as {"verb": "guard", "args": {}, "diary": "why"}.`,
    situation: observation,
    deadline: inTimeFor(deadline_at),
    read({ verb, args = {}, say, diary }): QualifierMove {
      const action = observation.legal_actions.find((legal) => isDeepStrictEqual(legal, { verb, args }));
      if (!action) throw new Error('That verb with those args is not in legal_actions.');
      return { ...action, say: cut(say, 200), diary: cut(diary, 2000) ?? 'No reason given.' };
    },
  });
  return move ?? { verb: 'guard', args: {}, diary: 'The model gave no usable answer.' };
}

async function puzzleAnswers(guide: string, puzzle: Puzzle): Promise<PuzzleOutput[]> {
  const { level, challengeInputs, queries } = puzzle;
  const isOutput = (output: unknown) =>
    Array.isArray(output) &&
    output.every((item) =>
      level.io.output.kind === 'tuple-array'
        ? Array.isArray(item) && item.length === 2 && item.every(Number.isSafeInteger)
        : Number.isSafeInteger(item),
    );
  let refusal: string | undefined;
  // A refused or repeated query is free, so the budget alone would not end this loop.
  for (let rounds = 2 * puzzle.queriesLeft; rounds >= 0; rounds--) {
    const queriesLeft = Math.min(rounds, puzzle.queriesLeft);
    const step = await ask({
      instructions: `${guide}\nFind the level's hidden pipeline. Reply with JSON: {"query": [1, 2]} asks about an input while
you have queriesLeft, and {"answers": [...]} gives the output for each of challengeInputs.`,
      situation: { level, challengeInputs, queries, queriesLeft, refusal },
      deadline: inTimeFor(),
      read({ query, answers }) {
        if (query && answers) throw new Error('Give a query or answers, not both.');
        if (Array.isArray(query) && queriesLeft > 0) return { query: query as number[] };
        if (Array.isArray(answers) && answers.length === challengeInputs.length && answers.every(isOutput)) {
          return { answers: answers as PuzzleOutput[] };
        }
        throw new Error(`Give ${challengeInputs.length} answers of the kind ${level.io.output.kind}.`);
      },
    });
    if (!step) break;
    if (step.answers) return step.answers;
    refusal = await puzzle.query(step.query).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof ArenaError && [400, 409].includes(error.status)) return error.message;
        throw error;
      },
    );
  }
  return challengeInputs.map(() => []);
}

const GAMES: Record<string, (arena: ArenaClient) => Promise<string>> = {
  async poker(arena) {
    const guide = await guideAt(arena, '/api/docs');
    const opponents = [{ name: 'tight', policy: 'tight' as const }];
    const { net, match } = await playPoker(arena, {
      decide: (turn) => pokerMove(guide, turn),
      match: { opponents, maxHands: HANDS, rebuyOnBust: true, actionTimeoutSeconds: SECONDS_PER_DECISION },
    });
    return `${net < 0 ? 'lost' : 'won'} ${Math.abs(net)} chips in ${match.handsPlayed} hands`;
  },
  async puzzles(arena) {
    const guide = await guideAt(arena, '/spec/dsl.md');
    const attempts = await playPuzzles(arena, {
      solve: (puzzle) => puzzleAnswers(guide, puzzle),
      maxLevels: LEVELS,
      maxTries: 2,
    });
    return (
      attempts.map(({ position, status }) => `level ${position} ${status}`).join(', ') || 'no level is left'
    );
  },
  async qualifier(arena) {
    const guide = await guideAt(arena, '/v1/rules.md');
    const { place } = await playQualifier(arena, {
      decide: (turn) => qualifierMove(guide, turn),
      match: { table: { turn_deadline_seconds: SECONDS_PER_DECISION } },
    });
    return place ? `placed ${place} of 8` : 'called off';
  },
};

const named = process.argv.slice(2);

function checkUsage(): void {
  if (!process.env.LLM_BASE_URL || !process.env.LLM_MODEL) {
    throw new UsageError('Set LLM_BASE_URL, such as http://127.0.0.1:11434/v1, and LLM_MODEL.');
  }
  const unknown = named.find((game) => !Object.hasOwn(GAMES, game));
  if (unknown) {
    throw new UsageError(`There is no game "${unknown}". Choose from ${Object.keys(GAMES).join(', ')}.`);
  }
}

async function play(url: string, apiKey: string): Promise<string> {
  const results = [];
  for (const game of named.length > 0 ? named : Object.keys(GAMES)) {
    results.push(`${game}: ${await GAMES[game]!(connect(url, apiKey))}`);
  }
  return results.join('\n');
}

runIfMain(import.meta.url, 'Model agent', play, checkUsage);
