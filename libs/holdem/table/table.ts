import { type Random, Seed } from '#libs/seeded-random';
import { dealCards } from '../cards/deal.js';
import type { Action, IllegalMove, LegalAction, Move } from '../hand/action.js';
import { Betting } from '../hand/betting.js';
import { countWithChips } from '../hand/blinds.js';
import type { Hand } from '../hand/hand.js';
import { type Frame, type FrameOptions, framesSoFar } from '../history/frames.js';
import {
  type HandRecord,
  openingOf,
  type PublicHand,
  publicHand,
  recordHand,
} from '../history/hand-record.js';
import { type PackedHand, packHand, unpackHand } from '../history/packed-hands.js';
import { RULES_VERSION } from '../rules.js';
import { blindsAt, growthAfter } from './blind-level.js';
import { nextButton } from './button.js';
import { faultInConfig, MAX_HANDS, type TableConfig } from './config.js';
import {
  closedHandView,
  handView,
  type SeatView,
  type SpectatorView,
  type Standing,
  type TableStatus,
  turnView,
  type TurnView,
} from './views.js';

/** A stored format, in plain JSON. It holds unseen cards, so it is as secret as the seed. */
export interface TableSnapshot {
  readonly rulesVersion: number;
  readonly buyIns: readonly number[];
  readonly blindGrowth: number;
  /** Null once the match is over. */
  readonly hand: PackedHand | null;
  readonly previousHand: PackedHand | null;
}

export type MoveRefusal =
  IllegalMove | { readonly code: 'match_over' | 'out_of_turn'; readonly message: string };

export type MoveOutcome =
  | { readonly ok: true; readonly finishedHand: HandRecord | null }
  | { readonly ok: false; readonly refusal: MoveRefusal };

/** The view that a seat had at a decision, and what it did. */
export interface PastDecision {
  readonly view: TurnView;
  readonly random: Random;
  readonly action: Action;
}

const HAND_GOES_ON: MoveOutcome = { ok: true, finishedHand: null };

/**
 * A match: hand after hand at one table. While `status` is `running`, either the seat `toAct` must `act`, or
 * `toAct` is null because the blinds left nobody a decision, and the hand waits for `settleForcedHand`.
 * Each of those calls finishes one hand at most, so the caller decides how long a slice runs.
 */
export class Table {
  private readonly seeds: { deck?: Seed; players?: Seed } = {};
  private buyIns: readonly number[] = [];
  private blindGrowth = 1;
  private hand: Hand | null = null;
  private previous: { readonly hand: Hand; readonly record: PublicHand } | null = null;

  private constructor(
    readonly config: TableConfig,
    private readonly rulesVersion: number,
  ) {}

  /**
   * Deals the first hand. Check a config from outside with `faultInConfig` first. A table that resets its stacks may
   * open at a later hand, which then has the cards and the button that it would have had.
   */
  static open(config: TableConfig, firstHand = 1, rulesVersion = RULES_VERSION): Table {
    const fault = faultInConfig(config);
    if (fault) throw new RangeError(fault.message);
    const table = new Table(config, rulesVersion);
    table.buyIns = config.scenario?.stacks ?? config.names.map(() => config.startingStack);
    table.deal(
      firstHand,
      ((config.scenario?.button ?? 0) + firstHand - 1) % config.names.length,
      table.buyIns,
    );
    return table;
  }

  static restore(config: TableConfig, snapshot: TableSnapshot): Table {
    const { rulesVersion } = snapshot;
    const table = new Table(config, rulesVersion);
    table.buyIns = snapshot.buyIns;
    table.blindGrowth = snapshot.blindGrowth;
    table.hand = snapshot.hand && unpackHand(snapshot.hand, rulesVersion);
    if (snapshot.previousHand) table.record(unpackHand(snapshot.previousHand, rulesVersion));
    return table;
  }

  snapshot(): TableSnapshot {
    return {
      rulesVersion: this.rulesVersion,
      buyIns: this.buyIns,
      blindGrowth: this.blindGrowth,
      hand: this.hand && packHand(this.hand),
      previousHand: this.previous && packHand(this.previous.hand),
    };
  }

  get status(): TableStatus {
    return this.hand ? 'running' : 'finished';
  }

  get toAct(): number | null {
    return this.hand ? this.hand.betting.toAct : null;
  }

  get handsPlayed(): number {
    return this.previous?.hand.handNumber ?? 0;
  }

  get lastHand(): PublicHand | null {
    return this.previous?.record ?? null;
  }

  /** The acting seat's choices, or none if no seat is to act. */
  legalActions(): LegalAction[] {
    return this.toAct === null ? [] : this.hand!.betting.legalActions();
  }

  /**
   * The acting seat's randomness. It depends only on the hand, the seat's distance from the button and how
   * often the seat has acted in the hand, and says nothing about the deck.
   */
  decisionRandom({ handNumber, betting }: Hand = this.hand!): Random {
    const seats = betting.seats.length;
    let decisions = 0;
    for (const { seat } of betting.actions) if (seat === betting.toAct) decisions++;
    return this.seedFor('players').stream(
      handNumber,
      (betting.toAct! - betting.opening.button + seats) % seats,
      decisions,
    );
  }

  /** A refused move changes nothing. One that ends the hand also deals the next. */
  act(seat: number, move: Move): MoveOutcome {
    if (!this.hand) return { ok: false, refusal: { code: 'match_over', message: 'The match is over.' } };
    const { betting } = this.hand;
    if (seat !== this.toAct) {
      return { ok: false, refusal: { code: 'out_of_turn', message: `It is not seat ${seat}'s turn.` } };
    }
    const refusal = betting.play(move);
    if (refusal) return { ok: false, refusal };
    return betting.toAct === null ? { ok: true, finishedHand: this.finish(this.hand) } : HAND_GOES_ON;
  }

  settleForcedHand(): HandRecord {
    if (!this.hand || this.toAct !== null) throw new Error('No hand is waiting to be settled.');
    return this.finish(this.hand);
  }

  standings(): Standing[] {
    return this.settledStacks().map((stack, seat) => {
      const buyIns = this.buyIns[seat]!;
      return { seat, name: this.config.names[seat]!, stack, net: stack - buyIns, buyIns };
    });
  }

  /** The view of the seat `toAct`, which must not be null. */
  turnView(): TurnView {
    return turnView(this.hand!, this.config.names, this.lastHand);
  }

  seatView(seat: number): SeatView {
    if (seat === this.toAct) return this.turnView();
    const hand = this.hand ? handView(this.hand, this.config.names) : closedHandView(this.lastHand!);
    return { status: this.status, seat, ...hand, lastHand: this.lastHand };
  }

  spectatorView(): SpectatorView {
    const { status, handsPlayed, lastHand } = this;
    const currentHand = this.hand && handView(this.hand, this.config.names);
    return { status, handsPlayed, currentHand, lastHand, standings: this.standings() };
  }

  /** The frames so far of the hand being played. */
  frames(options: FrameOptions = {}): Frame[] {
    return this.hand ? framesSoFar(this.hand, this.config.names, options) : [];
  }

  /** Plays one of this match's finished hands again, or else the hand in progress. `previous` is the hand before it. */
  decisionsIn(finished: HandRecord | undefined, previous: HandRecord | undefined): PastDecision[] {
    const { names } = this.config;
    const { opening, actions } = finished
      ? { opening: openingOf(finished), actions: finished.actions }
      : this.hand!.betting;
    const { handNumber } = finished ?? this.hand!;
    const deal = finished
      ? { holeCards: finished.players.map(({ holeCards }) => holeCards), board: finished.board }
      : this.hand!.deal;
    const hand = { handNumber, deal, betting: new Betting(opening) };
    const players = previous?.players.map((player) => ({ ...player, name: names[player.seat]! }));
    const lastHand = previous ? publicHand({ ...previous, players: players! }) : null;
    return actions.map((action) => {
      const decision = { view: turnView(hand, names, lastHand), random: this.decisionRandom(hand), action };
      hand.betting.play(action);
      return decision;
    });
  }

  private settledStacks(): readonly number[] {
    return this.hand?.betting.opening.stacks ?? this.lastHand!.players.map(({ finalStack }) => finalStack);
  }

  private deal(handNumber: number, button: number, stacks: readonly number[]): void {
    const { config, rulesVersion } = this;
    this.hand = {
      handNumber,
      deal: dealCards(
        stacks,
        this.seedFor('deck').stream(handNumber),
        handNumber === 1 ? config.scenario : undefined,
      ),
      betting: new Betting({ rulesVersion, button, blinds: blindsAt(this.blindGrowth, config), stacks }),
    };
  }

  private record(hand: Hand): HandRecord {
    const record = recordHand(hand, this.config.names);
    this.previous = { hand, record: publicHand(record) };
    return record;
  }

  private finish(hand: Hand): HandRecord {
    const record = this.record(hand);
    this.hand = null;
    if (hand.handNumber === (this.config.maxHands || MAX_HANDS)) return record;
    const stacks = this.rebuy(this.settledStacks());
    if (countWithChips(stacks) > 1) {
      this.blindGrowth = growthAfter(hand.handNumber, this.blindGrowth, this.config);
      this.deal(hand.handNumber + 1, nextButton(hand.betting.opening, stacks), stacks);
    }
    return record;
  }

  private rebuy(stacks: readonly number[]): readonly number[] {
    const { startingStack, rebuyOnBust, resetStacks } = this.config;
    if (!resetStacks && !(rebuyOnBust && stacks.includes(0))) return stacks;
    const refilled = stacks.map((stack) => (resetStacks || stack === 0 ? startingStack : stack));
    this.buyIns = this.buyIns.map((bought, seat) => bought + (refilled[seat]! - stacks[seat]!));
    return refilled;
  }

  /** Derived on first use: most moves deal no card and ask no policy. */
  private seedFor(purpose: 'deck' | 'players'): Seed {
    return (this.seeds[purpose] ??= Seed.from(this.config.seed).derive(`holdem/${purpose}`));
  }
}
