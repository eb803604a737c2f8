import {
  checkOrFold,
  type HandRecord,
  type Move,
  type MoveRefusal,
  playHashAfter,
  Table,
} from '#libs/holdem';
import { type Notes, type Policy, policyNamed } from '#libs/holdem-bots';
import { seedCommitment } from '#libs/seeded-random';
import { newAttendance, noteFault, sitsOut } from './attendance.js';
import { FinishedHands } from './finished-hands.js';
import type { MatchSetup, SeatSetup } from './setup.js';
import type { EndReason, MatchState, MatchStatus, StoredMatch } from './state.js';

const IDLE_LIMIT_MS = 24 * 3600 * 1000;

/** Who must do something next. A `forced` hand needs no decision, and an `absent` seat is sitting out. */
export type Turn = 'nobody' | 'invited' | 'remote' | 'manual' | 'forced' | 'absent' | 'policy' | 'hosted';

/**
 * A table with what the arena adds to the rules: kinds of seat, clocks and endings. It is read, changed in place
 * and written once, and knows nothing of storage, so that a request, a worker and a thread play it alike.
 */
export class Match {
  readonly id: string;
  readonly setup: MatchSetup;
  readonly state: MatchState;
  readonly table: Table;
  /** Whether its seats go by aliases, as they do until the end. */
  readonly isMasked: boolean;
  hasChanged = false;
  hasMoved = false;
  finishedHands: FinishedHands | undefined;
  private readonly policies: (Policy | undefined)[];

  constructor(readonly stored: StoredMatch) {
    const { id, setup } = stored;
    this.id = id;
    this.setup = setup;
    this.state = JSON.parse(stored.state) as MatchState;
    this.isMasked = setup.aliases && !this.state.end;
    const isUnmasked = setup.aliases && !this.isMasked;
    const config = isUnmasked ? { ...setup.table, names: setup.seats.map(({ name }) => name) } : setup.table;
    this.table = Table.restore(config, this.state.table);
    this.policies = setup.seats.map(({ policy }) => policy && policyNamed(policy));
  }

  static open(id: string, setup: MatchSetup, notesBySeat: (Notes | undefined)[], awaited: number[]): Match {
    const state: MatchState = {
      table: Table.open(setup.table, 1, setup.rulesVersion).snapshot(),
      version: 0,
      playHash: seedCommitment(setup.table.seed, setup.salt),
      seats: setup.seats.map(({ kind }, seat) => ({
        hands: 0,
        netBigBlinds: 0,
        attendance: kind === 'remote' ? newAttendance() : undefined,
        notes: notesBySeat[seat],
      })),
      awaited,
      steps: 0,
      clockFrom: setup.createdAt,
      dueAt: setup.createdAt + (setup.stepSeconds ?? 0) * 1000,
      isLong: false,
      observedHands: 0,
      end: null,
    };
    return new Match({ id, setup, revision: 0, state: JSON.stringify(state) });
  }

  get status(): MatchStatus {
    const { end } = this.state;
    if (!end) return 'running';
    return end.reason === 'completed' ? 'finished' : 'abandoned';
  }

  get turn(): Turn {
    const { state, setup } = this;
    if (state.end || this.isPlayedElsewhere) return 'nobody';
    if (state.awaited.length > 0) return 'invited';
    const seat = this.table.toAct;
    if (seat === null) return 'forced';
    const { kind } = setup.seats[seat]!;
    if (kind === 'remote') return sitsOut(state.seats[seat]!) ? 'absent' : 'remote';
    if (!setup.autoRun && state.steps === 0) return 'manual';
    return kind === 'bot' ? 'policy' : 'hosted';
  }

  /** Whether the arena itself has the next move. */
  get isAdvancing(): boolean {
    const { turn } = this;
    return turn === 'policy' || turn === 'hosted' || turn === 'forced' || turn === 'absent';
  }

  /** A paced match takes one step for each write. */
  get mustRest(): boolean {
    return this.hasMoved && this.setup.stepSeconds !== undefined;
  }

  /** An episode has no hands to show until all are stored. */
  get isPlayedElsewhere(): boolean {
    return this.setup.isEpisode === true;
  }

  /** Whether a hand is on the table for all to see. */
  get isDealt(): boolean {
    return !this.state.end && this.state.awaited.length === 0 && !this.isPlayedElsewhere;
  }

  /** Null unless a hand is dealt. */
  get toAct(): number | null {
    return this.isDealt ? this.table.toAct : null;
  }

  get policyToAct(): Policy | undefined {
    const seat = this.table.toAct;
    return seat === null ? undefined : this.policies[seat];
  }

  /** When a remote seat's turn runs out, or else when the match has been idle for too long. */
  get deadline(): number {
    const allowed = this.turn === 'remote' ? this.setup.actionTimeoutSeconds * 1000 : IDLE_LIMIT_MS;
    return this.state.clockFrom + Math.ceil(allowed);
  }

  /**
   * Once somebody has moved for a policy or a preset over REST, the seat's play no longer shows how that player plays.
   */
  seatAsPlayed(seat: number): SeatSetup {
    const setup = this.setup.seats[seat]!;
    return this.state.seats[seat]!.isPlayedByHand ? { name: setup.name, kind: 'remote' } : setup;
  }

  /** Records that a remote seat is present. This starts a match that waited for it, and ends its sitting out. */
  callIn(seat: number, now: number): void {
    const { state } = this;
    if (!this.needsCallFrom(seat)) return;
    if (state.awaited.length > 0 || seat === this.table.toAct) state.clockFrom = now;
    state.awaited = state.awaited.filter((other) => other !== seat);
    state.seats[seat]!.attendance!.timeoutsInARow = 0;
    this.hasChanged = true;
  }

  needsCallFrom(seat: number): boolean {
    return !this.state.end && (this.state.awaited.includes(seat) || sitsOut(this.state.seats[seat]!));
  }

  /** A move that came over REST, for the seat to act. An illegal one is counted and changes nothing else. */
  playSent(move: Move, now: number): MoveRefusal | null {
    const seat = this.table.toAct!;
    const { attendance } = this.state.seats[seat]!;
    const outcome = this.table.act(seat, move);
    if (outcome.ok) this.moved(outcome.finishedHand);
    if (outcome.ok && !attendance) this.state.seats[seat]!.isPlayedByHand = true;
    if (attendance) {
      this.hasChanged = true;
      if (!outcome.ok) {
        attendance.illegalActions++;
        noteFault(attendance, 'illegal', this.table.handsPlayed + 1);
      } else {
        attendance.decisions++;
        attendance.thinkingMs += Math.max(0, now - this.state.clockFrom);
        attendance.timeoutsInARow = 0;
      }
    }
    return outcome.ok ? null : outcome.refusal;
  }

  /** The decision of a policy or a hosted seat. Returns the hand that it ended, if it did. */
  playDecided(move: Move): HandRecord | null {
    if (this.state.steps > 0) this.state.steps--;
    return this.play(move);
  }

  /** Plays a `policy`, `forced` or `absent` turn. */
  playBuiltIn(): HandRecord | null {
    const { table } = this;
    const seat = table.toAct;
    if (seat === null) return this.moved(table.settleForcedHand());
    const policy = this.policies[seat];
    if (!policy) return this.play(checkOrFold(table.legalActions()));
    const { notes } = this.state.seats[seat]!;
    return this.playDecided(policy.decide(table.turnView(), table.decisionRandom(), notes));
  }

  /**
   * Asks the seats that the arena plays for decisions. If they are already playing, this request joins the earlier one,
   * because a write would discard the slice in progress and the model calls that it has paid for.
   */
  requestSteps(steps = Number.MAX_SAFE_INTEGER): void {
    if (this.setup.autoRun || this.state.steps > 0) return;
    if (this.turn !== 'manual' && !this.isAdvancing) return;
    this.state.steps = steps;
    this.hasChanged = true;
  }

  restartClock(from: number): void {
    if (from <= this.state.clockFrom) return;
    this.state.clockFrom = from;
    this.hasChanged = true;
  }

  /** What happens at the deadline. */
  expire(): void {
    if (this.turn === 'remote') this.timeOut();
    else this.end('idle');
  }

  private timeOut(): void {
    const { seats } = this.state;
    const attendance = seats[this.table.toAct!]!.attendance!;
    attendance.decisions++;
    attendance.thinkingMs += this.deadline - this.state.clockFrom;
    attendance.timeouts++;
    attendance.timeoutsInARow++;
    noteFault(attendance, 'timeout', this.table.handsPlayed + 1);
    this.play(checkOrFold(this.table.legalActions()));
    if (seats.every((seat) => !seat.attendance || sitsOut(seat))) this.end('walked-away');
  }

  /** A hand in progress is void: the standings stay as the last finished hand left them. */
  end(reason: EndReason): void {
    this.state.end ??= { reason, at: Date.now() };
    this.hasChanged = true;
  }

  private play(move: Move): HandRecord | null {
    const outcome = this.table.act(this.table.toAct!, move);
    if (!outcome.ok) throw new Error(`The arena chose an illegal move: ${outcome.refusal.code}.`);
    return this.moved(outcome.finishedHand);
  }

  private moved(finishedHand: HandRecord | null): HandRecord | null {
    this.state.version++;
    this.hasMoved = this.hasChanged = true;
    if (finishedHand) this.account(finishedHand);
    return finishedHand;
  }

  private account(record: HandRecord): void {
    (this.finishedHands ??= new FinishedHands(this.table)).add(record);
    this.state.playHash = playHashAfter(this.state.playHash, record);
    for (const { seat, startingStack, finalStack } of record.players) {
      if (startingStack === 0) continue;
      const state = this.state.seats[seat]!;
      state.hands++;
      state.netBigBlinds += (finalStack - startingStack) / record.blinds.big;
      const policy = this.policies[seat];
      if (policy?.observe) state.notes = policy.observe(this.table.lastHand!, seat, state.notes);
    }
    if (this.table.status === 'finished') this.end('completed');
  }
}
