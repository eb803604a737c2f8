import type { Game, Player, Prompter } from '#libs/game';
import {
  checkOrFold,
  DEFAULT_STAKES,
  type Frame,
  framesOfRecord,
  type HandRecord,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Move,
  type PublicHand,
  RULES_VERSION,
  type TurnView,
} from '#libs/holdem';
import { type Notes, type Policy, POLICY_NAMES, policyNamed } from '#libs/holdem-bots';
import {
  type EvaluationStakes,
  FEWEST_DIFFERING_DEALS,
  type Hands,
  outcomeOf,
  scoresWithoutLuck,
  tallyRound,
} from '#libs/holdem-evaluation';
import {
  MOVE_SCHEMA,
  moveForm,
  NO_NOTES,
  notesAfter,
  type Preset,
  PRESETS,
  PROMPT_VERSION,
  promptFor,
} from '#libs/holdem-prompts';
import {
  bookOf,
  decideByBook,
  flawInTable,
  NEWEST_REFERENCE,
  REFERENCE_VERSIONS,
} from '#libs/holdem-reference';
import { DEALS_PER_TABLE, PokerPlay } from './poker-play.js';
import { readAnswer } from './read-answer.js';
import { TOOLS } from './tools.js';

export { seedOfTable } from './poker-play.js';

const { startingStack, smallBlind, bigBlind, ante } = DEFAULT_STAKES;

export interface PokerReplay {
  readonly hand: HandRecord;
  readonly frames: readonly Frame[];
}

export function policyPlayer(policy: Policy): Player<TurnView, Move> {
  let notes: Notes | undefined;
  return {
    decide: (view, random) => ({ action: policy.decide(view, random, notes) }),
    observe: (hand: PublicHand, seat) => void (notes = policy.observe?.(hand, seat, notes)),
  };
}

function referencePlayer(version: string): Player<TurnView, Move> {
  const book = bookOf(version);
  return { decide: (view, random) => ({ action: decideByBook(book, view, random) }) };
}

function prompterFor(preset: Preset): Prompter<TurnView> {
  let notes = NO_NOTES;
  return {
    prompt: (view) => promptFor(preset, view, notes),
    observe(hand: PublicHand) {
      if (preset === 'llm-memory') notes = notesAfter(notes, hand);
    },
  };
}

export const poker: Game<TurnView, Move, Hands, EvaluationStakes> = {
  name: 'poker',
  rulesVersion: RULES_VERSION,
  defaultSettings: { startingStack, smallBlind, bigBlind, ante },
  start: (setup) => new PokerPlay(setup),
  answer: {
    fields: ['action', 'amount'],
    keys: ['action'],
    example: '{"action": "call"}',
    schema: MOVE_SCHEMA,
  },
  read: readAnswer,
  fallback: (view) => checkOrFold(view.legalActions),
  policies: {
    ...Object.fromEntries(POLICY_NAMES.map((name) => [name, () => policyPlayer(policyNamed(name))])),
    ...Object.fromEntries(REFERENCE_VERSIONS.map((version) => [version, () => referencePlayer(version)])),
  },
  aliases: { reference: NEWEST_REFERENCE },
  tools: TOOLS,
  prompts: {
    version: PROMPT_VERSION,
    styles: Object.fromEntries(PRESETS.map((preset) => [preset, () => prompterFor(preset)])),
    form: moveForm,
  },
  scoring: {
    observation: ['deal', 'deals'],
    unit: 'big blinds per 100 hands',
    sizes: { min: 10, max: 100_000, usual: 5000, withModel: 200 },
    episodeLength: DEALS_PER_TABLE,
    fewestDiffering: FEWEST_DIFFERING_DEALS,
    decisions: 2,
    seats: { min: MIN_PLAYERS, max: MAX_PLAYERS },
    playsEverySeat: true,
    baseline: 'tight',
    field: [NEWEST_REFERENCE],
    known: { policies: REFERENCE_VERSIONS, flawAt: flawInTable },
    withoutLuck: scoresWithoutLuck,
    comparison: { tally: tallyRound, outcome: outcomeOf },
  },
  show({ hands }, index, names): PokerReplay {
    const played = hands[index]!;
    const hand = {
      ...played,
      players: played.players.map((player) => ({ ...player, name: names[player.seat]! })),
    };
    return { hand, frames: framesOfRecord(hand, { openCards: true }) };
  },
};
