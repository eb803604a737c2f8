import { faultInCards } from '../cards/card.js';
import { BOARD_SIZE, cardsOf, type Deal } from '../cards/deal.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 9;
export const MAX_HANDS = 100_000;

/** For a stack, a blind or an ante. Eight rebuys of this much after every hand still add up to a safe integer. */
export const MAX_CHIPS = 10_000_000_000;

export interface Stakes {
  readonly startingStack: number;
  readonly smallBlind: number;
  readonly bigBlind: number;
  readonly ante: number;
  /** 0 plays until one player has all the chips, or to `MAX_HANDS`. */
  readonly maxHands: number;
  readonly rebuyOnBust: boolean;
  /** Multiplies the blinds and the ante, to the nearest chip. */
  readonly blindIncrease?: { readonly everyHands: number; readonly factor: number } | undefined;
}

export const DEFAULT_STAKES: Stakes = {
  startingStack: 1000,
  smallBlind: 10,
  bigBlind: 20,
  ante: 0,
  maxHands: 50,
  rebuyOnBust: false,
};

/** Fixes the first hand. Cards that it leaves out, by a short list or a null seat, are dealt from the seed. */
export interface Scenario extends Partial<Deal> {
  readonly stacks?: readonly number[];
  readonly button?: number;
}

/** All that is settled before the first hand, as plain JSON. */
export interface TableConfig extends Stakes {
  /** By seat. */
  readonly names: readonly string[];
  readonly seed: string;
  readonly scenario?: Scenario | undefined;
  /** Starts every hand from `startingStack`, which makes hands independent samples for measuring a player. */
  readonly resetStacks?: boolean;
}

export interface ConfigRefusal {
  readonly code:
    'invalid_player_count' | 'invalid_stakes' | 'invalid_scenario' | 'invalid_card' | 'duplicate_card';
  readonly message: string;
}

/** Gives the reason why a table cannot be opened with this config, if there is one. */
export function faultInConfig(config: Omit<TableConfig, 'seed'>): ConfigRefusal | null {
  const players = config.names.length;
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    return { code: 'invalid_player_count', message: `A match has ${MIN_PLAYERS} to ${MAX_PLAYERS} players.` };
  }
  const stakesFault = faultInStakes(config);
  if (stakesFault) return { code: 'invalid_stakes', message: stakesFault };
  if (!config.scenario) return null;
  const scenarioFault = faultInScenario(config.scenario, players);
  return scenarioFault
    ? { code: 'invalid_scenario', message: scenarioFault }
    : faultInCards(cardsOf(config.scenario));
}

function outOfRange(field: string, value: number, min: number, max: number): string | null {
  if (Number.isInteger(value) && value >= min && value <= max) return null;
  return `${field} must be a whole number from ${min} to ${max}.`;
}

function faultInStakes(stakes: Stakes): string | null {
  const { smallBlind, bigBlind, maxHands, blindIncrease } = stakes;
  const rangeFault =
    outOfRange('startingStack', stakes.startingStack, 1, MAX_CHIPS) ??
    outOfRange('smallBlind', smallBlind, 1, MAX_CHIPS) ??
    outOfRange('bigBlind', bigBlind, 1, MAX_CHIPS) ??
    outOfRange('ante', stakes.ante, 0, MAX_CHIPS) ??
    outOfRange('maxHands', maxHands, 0, MAX_HANDS);
  if (rangeFault) return rangeFault;
  if (smallBlind > bigBlind) return `smallBlind (${smallBlind}) cannot be more than bigBlind (${bigBlind}).`;
  if (stakes.rebuyOnBust && maxHands === 0) return 'rebuyOnBust needs maxHands above 0.';
  if (!blindIncrease) return null;
  if (!Number.isFinite(blindIncrease.factor) || blindIncrease.factor <= 1) {
    return 'blindIncrease.factor must be a number greater than 1.';
  }
  return outOfRange('blindIncrease.everyHands', blindIncrease.everyHands, 1, Number.MAX_SAFE_INTEGER);
}

const isListOf = (value: unknown, min: number, max: number) =>
  Array.isArray(value) && value.length >= min && value.length <= max;

function faultInScenario({ stacks, button, holeCards, board }: Scenario, players: number): string | null {
  if (stacks && !isListOf(stacks, players, players))
    return `scenario.stacks must list ${players} stacks, one for each seat.`;
  if (
    holeCards &&
    !(isListOf(holeCards, 0, players) && holeCards.every((cards) => cards === null || isListOf(cards, 2, 2)))
  ) {
    return `scenario.holeCards must list two cards, or null, for each of up to ${players} seats.`;
  }
  if (board && !isListOf(board, 0, BOARD_SIZE))
    return `scenario.board must list at most ${BOARD_SIZE} cards.`;
  const stackFaults = (stacks ?? []).map((stack, seat) =>
    outOfRange(`scenario.stacks[${seat}]`, stack, 1, MAX_CHIPS),
  );
  return stackFaults.find(Boolean) ?? outOfRange('scenario.button', button ?? 0, 0, players - 1);
}
