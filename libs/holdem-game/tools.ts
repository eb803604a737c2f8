import { type Card, equityAgainstRandom, faultInCards, handRank, MAX_PLAYERS } from '#libs/holdem';
import type { RandomKey, Tool, ToolResult } from '#libs/sandbox';
import { Seed } from '#libs/seeded-random';

/** This gives a standard error of 1.6 points at most. Changing it would change how stored code plays a seed. */
const EQUITY_SAMPLES = 1000;
const BOARD_SIZES = [0, 3, 4, 5];
const MAX_RANKED_CARDS = 7;

export const TOOLS: Record<string, Tool> = {
  equity: { parameters: ['holeCards', 'board', 'opponents'], use: equityTool },
  handRank: { parameters: ['cards'], use: handRankTool },
};

/** The same question gets the same estimate throughout a decision. */
function equityTool([holeCards, givenBoard, givenOpponents]: unknown[], randomKey: RandomKey): ToolResult {
  const refuse = (reason: string) => ({ error: `tools.equity(holeCards, board, opponents): ${reason}` });
  const board = givenBoard ?? [];
  const opponents = givenOpponents ?? 1;
  if (!isList(holeCards) || holeCards.length !== 2) return refuse('holeCards must be a list of two cards.');
  if (!isList(board) || !BOARD_SIZES.includes(board.length)) {
    return refuse('board must be a list of 0, 3, 4 or 5 cards.');
  }
  if (
    typeof opponents !== 'number' ||
    !Number.isInteger(opponents) ||
    opponents < 1 ||
    opponents >= MAX_PLAYERS
  ) {
    return refuse(`opponents must be a whole number from 1 to ${MAX_PLAYERS - 1}.`);
  }
  const fault = faultInCards([...holeCards, ...board]);
  if (fault) return refuse(fault.message);
  const random = Seed.from(randomKey.join()).stream();
  return {
    value: equityAgainstRandom(holeCards as Card[], board as Card[], opponents, random, EQUITY_SAMPLES),
  };
}

function handRankTool([cards]: unknown[]): ToolResult {
  const refuse = (reason: string) => ({ error: `tools.handRank(cards): ${reason}` });
  if (!isList(cards) || cards.length === 0 || cards.length > MAX_RANKED_CARDS) {
    return refuse(`cards must be a list of 1 to ${MAX_RANKED_CARDS} cards.`);
  }
  const fault = faultInCards(cards);
  return fault ? refuse(fault.message) : { value: handRank(cards as Card[]) };
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
