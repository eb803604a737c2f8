import { createHash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { faultInConfig, RULES_VERSION, type Scenario, type Stakes } from '#libs/holdem';
import { type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { newSalt, newSecretSeed } from '#libs/seeded-random';
import { Refusal } from '../../../platform/errors/refusal.js';
import { playQuickTurns } from '../match/built-in-turns.js';
import { changeOf } from '../match/change.js';
import { Match } from '../match/match.js';
import type { MatchKind, MatchSetup, SeatSetup } from '../match/setup.js';
import { MatchWriter } from '../storage/match-writer.js';
import { PokerMatch } from '../storage/match.entity.js';
import { PokerNotes } from '../storage/notes.entity.js';
import { PokerSeat } from '../storage/seat.entity.js';
import { PokerTable } from '../storage/table.entity.js';

export const DEFAULT_ACTION_TIMEOUT_SECONDS = 120;

/** A seat with no `policy`, `preset` or `source` is remote. In an episode, it is code that the match's opener runs. */
export interface SeatOpening extends Omit<SeatSetup, 'kind' | 'notesKey' | 'entrant'> {
  readonly ticket?: string;
  readonly source?: string;
  readonly memoryToken?: string;
  /** Play starts only when this remote seat has made a request. */
  readonly awaited?: boolean;
}

export interface MatchOpening {
  readonly id?: string;
  readonly kind: MatchKind;
  readonly creator: string | null;
  readonly seats: readonly SeatOpening[];
  readonly stakes: Stakes;
  readonly resetStacks?: boolean;
  readonly seed?: string;
  readonly scenario?: Scenario;
  /** Hides who and what sits in each seat until the match ends. */
  readonly aliases?: boolean;
  readonly autoRun?: boolean;
  readonly actionTimeoutSeconds?: number;
  readonly agentLimits?: AgentLimits;
  readonly stepSeconds?: number;
  readonly isEpisode?: boolean;
}

export interface OpenedMatch {
  readonly id: string;
  /** Call after the commit, to wake a worker sooner than the sweep would. */
  announce(): void;
}

/** Opens a match of any kind. Sources, models and quotas are the caller's to check. */
@Injectable()
export class OpenMatch {
  constructor(
    private readonly dataSource: DataSource,

    private readonly writer: MatchWriter,
  ) {}

  async open(opening: MatchOpening): Promise<string> {
    const opened = await this.dataSource.transaction((transaction) => this.openIn(transaction, opening));
    opened.announce();
    return opened.id;
  }

  async openIn(transaction: EntityManager, opening: MatchOpening): Promise<OpenedMatch> {
    const { id = randomUUID(), seats } = opening;
    const setup = setupOf(opening);
    const fault = faultInConfig(setup.table);
    if (fault) throw new Refusal('invalid', fault.code.toUpperCase(), fault.message);

    const awaited = seats.flatMap((seat, index) => (seat.awaited ? [index] : []));
    const match = Match.open(id, setup, await this.notesBySeat(transaction, setup), awaited);
    await this.insert(transaction, match, seats);
    // If the arena plays every seat, the workers play the match from its first move.
    if (!setup.autoRun || setup.seats.some(({ kind }) => kind === 'remote')) playQuickTurns(match);
    const change = changeOf(match, Date.now());
    await this.writer.write(change, transaction);
    return { id, announce: () => this.writer.announce(change) };
  }

  private async insert(
    transaction: EntityManager,
    match: Match,
    seats: readonly SeatOpening[],
  ): Promise<void> {
    const { id, setup, stored } = match;
    const { kind, creator } = setup;
    const createdAt = new Date(setup.createdAt);
    await transaction.insert(PokerMatch, { id, kind, status: 'running', creator, setup, createdAt });
    await transaction.insert(PokerTable, { id, revision: stored.revision, state: stored.state });
    const rows = seats.flatMap(({ agentId, source, preset }, seat) =>
      (agentId ?? source ?? preset) === undefined ? [] : [{ matchId: id, seat, agentId, source }],
    );
    if (rows.length > 0) await transaction.insert(PokerSeat, rows);
  }

  private async notesBySeat(transaction: EntityManager, { seats }: MatchSetup) {
    const keys = seats.flatMap(({ notesKey }) => notesKey ?? []);
    const kept = keys.length > 0 ? await transaction.findBy(PokerNotes, { tokenHash: Any(keys) }) : [];
    return seats.map(({ notesKey }) => kept.find(({ tokenHash }) => tokenHash === notesKey)?.notes);
  }
}

function setupOf(opening: MatchOpening): MatchSetup {
  const { kind, creator, stakes, resetStacks, scenario, stepSeconds, isEpisode, aliases = false } = opening;
  const names = opening.seats.map(({ name }, seat) => (aliases ? `Seat ${seat}` : name));
  return {
    format: 1,
    rulesVersion: RULES_VERSION,
    kind,
    creator,
    createdAt: Date.now(),
    table: { ...stakes, names, seed: opening.seed ?? newSecretSeed(), scenario, resetStacks },
    salt: newSalt(),
    seats: opening.seats.map((seat) => seatSetupOf(seat, isEpisode)),
    aliases,
    autoRun: opening.autoRun ?? true,
    actionTimeoutSeconds: opening.actionTimeoutSeconds ?? DEFAULT_ACTION_TIMEOUT_SECONDS,
    agentLimits: opening.agentLimits ?? DEFAULT_AGENT_LIMITS,
    stepSeconds,
    isEpisode,
  };
}

function seatSetupOf(seat: SeatOpening, isEpisode = false): SeatSetup {
  const { name, policy, preset, model, agentId, ticket, memoryToken } = seat;
  const notesKey = memoryToken && createHash('sha256').update(memoryToken).digest('hex');
  return { name, kind: kindOf(seat, isEpisode), policy, preset, model, agentId, entrant: ticket, notesKey };
}

function kindOf({ policy, preset, source }: SeatOpening, isEpisode: boolean): SeatSetup['kind'] {
  if (policy) return 'bot';
  if (preset) return 'llm';
  return source === undefined && !isEpisode ? 'remote' : 'sandbox';
}
