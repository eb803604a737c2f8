import { Injectable } from '@nestjs/common';
import { CHECKPOINT_HANDS, checkpointOf } from '../match/finished-hands.js';
import type { Match } from '../match/match.js';
import { HandLog } from '../storage/hand-log.js';
import { MatchReader } from '../storage/match-reader.js';
import type { PokerStackPoint, PokerStackSeries } from './watching.dto.js';

const MAX_STEPS = 500;

/** Up to here the hands themselves are read. A longer match has enough checkpoints to draw a line. */
const MAX_HANDS_READ = 5000;

/** Chips over a match, at a cost and a size that do not grow with it. */
@Injectable()
export class StackSeries {
  constructor(
    private readonly reader: MatchReader,
    private readonly handLog: HandLog,
  ) {}

  async of(id: string): Promise<PokerStackSeries> {
    const match = await this.reader.require(id);
    const { table } = match;
    const { names, scenario, startingStack } = table.config;
    const stacks = scenario?.stacks ?? names.map(() => startingStack);
    const points: PokerStackPoint[] = [{ handNumber: 0, stacks, nets: names.map(() => 0) }];
    points.push(
      ...(await (table.handsPlayed > MAX_HANDS_READ ? this.fromCheckpoints(match) : this.fromHands(match))),
    );
    if (points.at(-1)!.handNumber < table.handsPlayed) {
      points.push({ handNumber: table.handsPlayed, ...checkpointOf(table.lastHand!, table.standings()) });
    }
    return { matchId: id, status: match.status, names, points };
  }

  private async fromHands(match: Match): Promise<PokerStackPoint[]> {
    const step = Math.ceil(match.table.handsPlayed / MAX_STEPS);
    const points: PokerStackPoint[] = [];
    let nets = match.setup.seats.map(() => 0);
    for await (const hands of this.handLog.pages(match)) {
      for (const { handNumber, players } of hands) {
        nets = players.map(({ seat, startingStack, finalStack }) => nets[seat]! + finalStack - startingStack);
        if (handNumber % step === 0)
          points.push({ handNumber, stacks: players.map((each) => each.finalStack), nets });
      }
    }
    return points;
  }

  private fromCheckpoints({ id, table: { handsPlayed } }: Match): Promise<PokerStackPoint[]> {
    const step = Math.ceil(handsPlayed / MAX_STEPS / CHECKPOINT_HANDS) * CHECKPOINT_HANDS;
    const handNumbers = Array.from(
      { length: Math.floor(handsPlayed / step) },
      (_, index) => (index + 1) * step,
    );
    return this.handLog.checkpoints(id, handNumbers);
  }
}
