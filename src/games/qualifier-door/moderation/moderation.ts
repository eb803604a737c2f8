import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { passesModeration } from '#libs/qualifier-kernel';
import { Refusal } from '../../../platform/errors/refusal.js';
import { MatchHistory } from '../history/match-history.js';
import { SPOKEN_FIELDS, type SpokenField } from '../matches/live-match.js';
import { QualifierMatch } from '../matches/match.entity.js';
import { QualifierSeat } from '../matches/seat.entity.js';
import { QualifierTurn } from '../matches/turn.entity.js';
import { LabelRuling } from './label-ruling.entity.js';

interface TextRuling {
  contestant: number;
  turn: number;
  field: SpokenField;
  allowed: boolean;
}

export interface MatchTexts {
  labels: { contestant: number; label: string; allowed: boolean }[];
  texts: (TextRuling & { text: string })[];
}

/** Decides which of the agents' texts the public may see, and lets an admin overrule that. */
@Injectable()
export class Moderation {
  constructor(
    private readonly dataSource: DataSource,

    private readonly history: MatchHistory,
  ) {}

  async allowsLabel(transaction: EntityManager, label: string): Promise<boolean> {
    const ruling = await transaction.findOneBy(LabelRuling, { label });
    return ruling?.allowed ?? passesModeration(label);
  }

  /** Everything that the agents of an ended match wrote, withheld or not. */
  async textsOf(matchId: string): Promise<MatchTexts> {
    const { seats, turns } = await this.history.endedMatch(matchId);
    const entrants = seats.filter(({ agentId }) => agentId !== null);
    const texts = turns.flatMap(({ turn, plays }) =>
      plays
        .filter((play) => entrants.some(({ contestant }) => contestant === play.contestant))
        .flatMap(({ contestant, withheld = [], ...play }) =>
          SPOKEN_FIELDS.flatMap((field) => {
            const text = play[field];
            return text ? [{ contestant, turn, field, text, allowed: !withheld.includes(field) }] : [];
          }),
        ),
    );
    return {
      labels: entrants.map(({ contestant, label, labelAllowed }) => ({
        contestant,
        label,
        allowed: labelAllowed,
      })),
      texts,
    };
  }

  /** Holds wherever this exact label has been used, and wherever it will be. */
  async ruleOnLabel(label: string, allowed: boolean): Promise<void> {
    await this.dataSource.transaction(async (transaction) => {
      await transaction.upsert(LabelRuling, { label, allowed }, ['label']);
      await transaction.update(QualifierSeat, { label }, { labelAllowed: allowed });
    });
  }

  /** Changes what the replay shows. Who heard what during the match stays as it was. */
  async ruleOnText(matchId: string, { contestant, turn, field, allowed }: TextRuling): Promise<void> {
    await this.history.endedMatch(matchId);
    await this.dataSource.transaction(async (transaction) => {
      const where = { matchId, turn };
      const played = await transaction.findOne(QualifierTurn, { where, lock: { mode: 'pessimistic_write' } });
      const play = played?.plays.find((one) => one.contestant === contestant);
      if (!played || !play?.[field]) {
        throw new Refusal('not-found', 'NO_SUCH_TEXT', 'That contestant wrote no such text on that turn.');
      }
      const before = play.withheld ?? [];
      play.withheld = SPOKEN_FIELDS.filter((one) => (one === field ? !allowed : before.includes(one)));
      await transaction.update(QualifierTurn, where, { plays: played.plays });
      await transaction.increment(
        QualifierMatch,
        { id: matchId },
        'withheldTexts',
        play.withheld.length - before.length,
      );
    });
  }
}
