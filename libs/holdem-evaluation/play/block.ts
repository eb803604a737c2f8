import { type HandRecord, Table, type TableConfig, type TableSnapshot } from '#libs/holdem';
import { Seed } from '#libs/seeded-random';
import { DEALS_PER_BLOCK, type Plan, seatCount, seatingsOf } from '../plan.js';
import { compareHands } from '../score/comparison.js';
import { addModelUse, countDecision, NO_MODEL_USE, sideOf } from '../score/conduct.js';
import { addDeal, emptyTally, type Tally } from '../score/tally.js';
import type { Player, SeatEntrant } from './player.js';

/** A stored format, in plain JSON: a block between any two decisions. */
export interface SavedBlock {
  readonly version: 1;
  readonly rotations: readonly { readonly table: TableSnapshot; readonly players: readonly unknown[] }[];
  readonly handsOfDeal: readonly HandRecord[];
  readonly tally: Tally;
}

interface Rotation {
  readonly table: Table;
  /** Both by seat. */
  readonly entrants: readonly number[];
  readonly players: readonly Player[];
}

/**
 * A run of deals, played once in every rotation. The rotations are tables with one seed, so a seat gets the same
 * cards in each, and the same random numbers at the same decision, whoever sits there.
 */
export class Block {
  private readonly size: number;
  private readonly rotations: readonly Rotation[];
  private readonly luckSeed: Seed;
  private readonly sums: Tally;
  /** By rotation, as far as the current deal has been played. */
  private handsOfDeal: HandRecord[];

  constructor(
    private readonly plan: Plan,
    private readonly index: number,
    seatEntrant: SeatEntrant,
    saved: SavedBlock | null = null,
  ) {
    this.size = Math.min(DEALS_PER_BLOCK, plan.deals - index * DEALS_PER_BLOCK);
    this.luckSeed = Seed.from(plan.seed).derive('evaluation/luck');
    this.sums = saved ? structuredClone(saved.tally) : emptyTally(seatCount(plan));
    this.handsOfDeal = [...(saved?.handsOfDeal ?? [])];
    const config = this.tableConfig();
    this.rotations = seatingsOf(plan).map((entrants, turn) => {
      const rotation = saved?.rotations[turn];
      return {
        table: rotation ? Table.restore(config, rotation.table) : Table.open(config),
        entrants,
        players: entrants.map((entrant, seat) => seatEntrant(entrant, rotation?.players[seat] ?? null)),
      };
    });
  }

  get dealsPlayed(): number {
    return this.sums.deals;
  }

  get isDone(): boolean {
    return this.dealsPlayed === this.size;
  }

  /** Plays to the end of the block, or until `shouldStop` says so after a decision. */
  async play(shouldStop: () => boolean = () => false): Promise<void> {
    while (!this.isDone) {
      await this.playDecision(this.rotations[this.handsOfDeal.length]!);
      if (shouldStop()) return;
    }
  }

  save(): SavedBlock {
    const { handsOfDeal, sums: tally } = this;
    for (const conduct of Object.values(tally.conduct)) conduct.model = NO_MODEL_USE;
    const rotations = this.rotations.map(({ table, entrants, players }) => {
      players.forEach((player, seat) => {
        const conduct = tally.conduct[sideOf(entrants[seat]!)];
        conduct.model = addModelUse(conduct.model, player.modelUse?.() ?? NO_MODEL_USE);
      });
      return { table: table.snapshot(), players: players.map((player) => player.save?.() ?? null) };
    });
    return structuredClone({ version: 1, rotations, handsOfDeal, tally });
  }

  async close(): Promise<void> {
    for (const player of this.rotations.flatMap(({ players }) => players)) await player.close?.();
  }

  private async playDecision({ table, entrants, players }: Rotation): Promise<void> {
    const view = table.turnView();
    const deal = this.index * DEALS_PER_BLOCK + view.handNumber;
    const { move, fault } = await players[view.seat]!.decide(view, table.decisionRandom());
    const outcome = table.act(view.seat, move);
    if (!outcome.ok) throw new Error(`A player's move broke the rules. ${outcome.refusal.message}`);
    countDecision(this.sums.conduct[sideOf(entrants[view.seat]!)], deal, fault);
    if (!outcome.finishedHand) return;

    players.forEach((player, seat) => player.observe?.(table.lastHand!, seat));
    if (this.handsOfDeal.push(outcome.finishedHand) < this.rotations.length) return;
    const seatings = this.rotations.map((rotation) => rotation.entrants);
    addDeal(
      this.sums,
      deal,
      compareHands(this.handsOfDeal, seatings, (street) => this.luckSeed.stream(deal, street)),
    );
    this.handsOfDeal = [];
  }

  /** Seats go by number, since a name would give the same spot a different view in each rotation. */
  private tableConfig(): TableConfig {
    const { plan } = this;
    return {
      ...plan.stakes,
      names: Array.from({ length: seatCount(plan) }, (_, seat) => `Seat ${seat}`),
      seed: `${plan.seed}/${this.index}`,
      maxHands: this.size,
      rebuyOnBust: false,
      resetStacks: true,
    };
  }
}
