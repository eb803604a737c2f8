import { isDeepStrictEqual } from 'node:util';
import { BrokenRecord, type Game, type ReplayedDecision, replayEpisode } from '#libs/game';
import { type BlockResult, setupOf } from './block.js';
import type { BlockRecords } from './records.js';
import type { TranscriptLine } from './show-observation.js';
import { summarizeRound } from './summarize-round.js';

interface Recorded extends BlockResult {
  readonly records: BlockRecords;
  readonly calls: readonly TranscriptLine[];
  /** Whether each of the block's players is a model. Every action of a model must be in the transcript. */
  readonly models: readonly boolean[];
}

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const placeOf = (observation: number, seating: number, seat: number, decision: number) =>
  [observation, seating, seat, decision].join('/');

/** Plays a block's records through the rules, and gives the number of decisions. Throws `BrokenRecord` unless they give its summary. */
export function recountBlock(game: Game, { block, summary, records, calls, models }: Recorded): number {
  const callsAt = new Map<string, TranscriptLine[]>();
  for (const call of calls) {
    const place = placeOf(call.observation, call.seating, call.seat, call.decision);
    callsAt.set(place, [...(callsAt.get(place) ?? []), call]);
  }
  const counts = block.players.map((): { decisions: number; faults: Record<string, number> } => ({
    decisions: 0,
    faults: {},
  }));
  const answered = block.players.map((): TranscriptLine[] => []);

  const rounds = block.rounds.map((round, index) => {
    const results = round.seatings.map((seating, episode) =>
      replayEpisode(game, setupOf(block, round), records[index]![episode]!, (decision) => {
        const { observation, seat, number, action, fault } = decision;
        const player = seating[seat]!;
        const made = callsAt.get(placeOf(observation, episode, seat, number)) ?? [];
        requireLegal(game, decision);
        if (models[player] && !fault && !made.some((call) => isDeepStrictEqual(call.action, action))) {
          throw new BrokenRecord(
            `No reply in the transcript gives the action of seat ${seat} in observation ${observation}.`,
          );
        }
        answered[player]!.push(...made.filter(({ reply }) => reply));
        counts[player]!.decisions++;
        if (fault) counts[player]!.faults[fault] = (counts[player]!.faults[fault] ?? 0) + 1;
      }),
    );
    return summarizeRound(game, block, round, results);
  });

  if (!isDeepStrictEqual(asStored(rounds), summary.rounds))
    throw new BrokenRecord('The decisions give other scores.');
  summary.conduct.forEach(({ decisions, faults, model }, player) => {
    if (!isDeepStrictEqual({ decisions, faults }, counts[player]))
      throw new BrokenRecord('The decisions give other counts of faults.');
    const tokens = (kind: 'input' | 'output') =>
      answered[player]!.reduce((sum, call) => sum + (call.tokens?.[kind] ?? 0), 0);
    const costUsd = answered[player]!.reduce((sum, call) => sum + (call.costUsd ?? 0), 0);
    const isSame =
      model.inputTokens === tokens('input') &&
      model.outputTokens === tokens('output') &&
      Math.abs((model.costUsd ?? costUsd) - costUsd) < 1e-5;
    // If an opponent plays differently after a block is resumed, the transcript has calls that the final play did not
    // use.
    const ids = new Set(answered[player]!.map(({ key }) => key!.slice(0, key!.lastIndexOf('/'))));
    const hasSpare = ids.size < answered[player]!.length;
    if (!hasSpare && (model.calls !== ids.size || !isSame))
      throw new BrokenRecord('The transcript gives other calls, tokens or cost.');
  });
  return counts.reduce((sum, { decisions }) => sum + decisions, 0);
}

function requireLegal(game: Game, { observation, seat, view, action, fault }: ReplayedDecision): void {
  const isLegal = fault
    ? isDeepStrictEqual(action, game.fallback(view))
    : !game.read(action as Record<string, unknown>, view).fault;
  if (!isLegal)
    throw new BrokenRecord(`An action of seat ${seat} in observation ${observation} is against the rules.`);
}
