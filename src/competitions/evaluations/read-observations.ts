import { Injectable } from '@nestjs/common';
import { holdsObservation, type ShownObservation } from '#libs/blocks';
import { type ObservationRow, observationRows } from '#libs/evaluation';
import { framesOfRecord } from '#libs/holdem';
import { type ShownHand, shownHand } from '#libs/holdem-evaluation';
import type { PokerReplay } from '#libs/holdem-game';
import { Refusal } from '../../platform/errors/refusal.js';
import { RunReader } from '../runs/run-reader.js';
import type { EvaluationDeal } from './evaluation.dto.js';
import type { Evaluation } from './evaluation.js';

@Injectable()
export class ReadObservations {
  constructor(private readonly reader: RunReader) {}

  async all({ id }: Evaluation): Promise<ObservationRow[]> {
    const rows: ObservationRow[] = [];
    for await (const { summary } of this.reader.blocks(id)) rows.push(...observationRows(summary));
    return rows;
  }

  async one(evaluation: Evaluation, number: string): Promise<ShownObservation> {
    const shown = await this.find(evaluation, number);
    if (shown) return shown;
    throw new Refusal(
      'not-found',
      'OBSERVATION_NOT_FOUND',
      'The evaluation has kept no observation with this number.',
    );
  }

  /**
   * A deal that the report lists as most different is shown from the seat where the two players first acted
   * differently. Any other is shown from the first seat.
   */
  async deal(evaluation: Evaluation, number: string): Promise<EvaluationDeal> {
    const listed = evaluation.report?.mostDifferent?.find(({ deal }) => String(deal) === number);
    const hands = listed?.hands ?? (await this.handsInFirstSeat(evaluation, number));
    if (!hands)
      throw new Refusal(
        'not-found',
        'DEAL_NOT_KEPT',
        'Only a finished poker evaluation has deals, and it has kept none with this number.',
      );
    return {
      deal: Number(number),
      hands: hands.map((shown) => ({ ...shown, frames: framesOfRecord(shown.hand, { openCards: true }) })),
    };
  }

  private async handsInFirstSeat(evaluation: Evaluation, number: string): Promise<ShownHand[] | undefined> {
    const { status, plan } = evaluation;
    const shown =
      status === 'finished' && plan.game === 'poker' ? await this.find(evaluation, number) : undefined;
    // The candidate's seatings come first. In each side's first seating, that side sits in the first seat.
    return (
      shown &&
      (['candidate', 'baseline'] as const).map((side, index) => {
        const { hand } = shown.episodes[(index * shown.episodes.length) / 2]!.replay as PokerReplay;
        return shownHand(side, 0, { ...hand, handNumber: shown.number });
      })
    );
  }

  private async find({ id, plan }: Evaluation, text: string): Promise<ShownObservation | undefined> {
    const number = /^[1-9]\d*$/.test(text) ? Number(text) : 0;
    const show = await this.reader.observationsOf(id, plan.names);
    return show((block) => holdsObservation(block, number), number);
  }
}
