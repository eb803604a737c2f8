import {
  type Counters,
  countHand,
  emptyCounters,
  encodeHands,
  type HandRecord,
  type Standing,
  type Table,
} from '#libs/holdem';

/** A stored row of hands ends at each hand whose number is a multiple of this, and records the chips at that point. */
export const CHECKPOINT_HANDS = 100;

/** Both by seat, after the hand and before any rebuy. */
export interface Checkpoint {
  readonly stacks: readonly number[];
  readonly nets: readonly number[];
}

export interface HandRow {
  readonly firstHand: number;
  readonly lastHand: number;
  readonly hands: string;
  readonly checkpoint: Checkpoint | null;
}

/** The hands that have ended since a match was read, packed as they come so that a long slice holds little. */
export class FinishedHands {
  readonly countersBySeat: Counters[];
  private readonly packed: HandRow[] = [];
  private loose: HandRecord[] = [];

  constructor(private readonly table: Table) {
    this.countersBySeat = table.config.names.map(emptyCounters);
  }

  add(record: HandRecord): void {
    countHand(record, this.countersBySeat);
    this.loose.push(record);
    if (record.handNumber % CHECKPOINT_HANDS === 0) this.pack(checkpointOf(record, this.table.standings()));
  }

  rows(): HandRow[] {
    if (this.loose.length > 0) this.pack(null);
    return this.packed;
  }

  private pack(checkpoint: Checkpoint | null): void {
    const { loose } = this;
    const [firstHand, lastHand] = [loose[0]!.handNumber, loose.at(-1)!.handNumber];
    this.packed.push({ firstHand, lastHand, hands: encodeHands(loose), checkpoint });
    this.loose = [];
  }
}

export function checkpointOf({ players }: HandRecord, standings: readonly Standing[]): Checkpoint {
  return { stacks: players.map(({ finalStack }) => finalStack), nets: standings.map(({ net }) => net) };
}
