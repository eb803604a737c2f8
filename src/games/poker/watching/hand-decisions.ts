import { Injectable } from '@nestjs/common';
import { type HandRecord, type PastDecision, Table } from '#libs/holdem';
import { poker } from '#libs/holdem-game';
import { shownToCode } from '#libs/players';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Transcripts } from '../../../players/transcripts/transcripts.js';
import type { LiveCallPlace } from '../hosted/model-turns.js';
import type { Match } from '../match/match.js';
import { claimSeat, type Credentials, requireSeat } from '../seats/claim-seat.js';
import { HandLog } from '../storage/hand-log.js';
import { MatchReader } from '../storage/match-reader.js';
import { areCardsOpenIn } from './card-visibility.js';
import { handsDealtIn, noSuchHand } from './hand-number.js';
import type { PokerDecision, PokerDecisions } from './watching.dto.js';

type Shown = Pick<PokerDecision, 'view' | 'randomKey'>;

const HIDDEN: Shown = { view: null, randomKey: null };

/** Views are not stored: the hand is played again. Model calls go only to whoever may read the seat's transcript. */
@Injectable()
export class HandDecisions {
  constructor(
    private readonly reader: MatchReader,
    private readonly handLog: HandLog,
    private readonly transcripts: Transcripts,
  ) {}

  async read(id: string, handNumber: number, credentials: Credentials): Promise<PokerDecisions> {
    const match = await this.reader.require(id);
    // A key that opens nothing is refused, so that a mistyped one is noticed.
    if (credentials.sentKey) requireSeat(match, undefined, credentials);
    if (handNumber > handsDealtIn(match)) throw noSuchHand();

    const calls = await Promise.all(
      match.setup.seats.map(async (_, seat) =>
        claimSeat(match, seat, credentials) instanceof Refusal
          ? null
          : this.transcripts.ofObservation<LiveCallPlace>({ matchId: match.id, part: seat }, handNumber),
      ),
    );
    const isOpen = areCardsOpenIn(match, handNumber);
    const decisions = (await this.playAgain(match, handNumber)).map((decision, index) => {
      const own = calls[decision.action.seat];
      return {
        ...decision.action,
        ...(isOpen || own ? shownIn(match, decision) : HIDDEN),
        calls: own?.filter(({ actionIndex }) => actionIndex === index) ?? null,
      };
    });
    return { decisions };
  }

  private async playAgain(match: Match, handNumber: number): Promise<PastDecision[]> {
    const hands: HandRecord[] = [];
    const last = Math.min(handNumber, match.table.handsPlayed);
    for await (const page of this.handLog.pages(match, Math.max(1, handNumber - 1), last))
      hands.push(...page);
    const numbered = (number: number) => hands.find((hand) => hand.handNumber === number);
    // The setup's names are those that the seats saw: aliases, if the match had them.
    const table = Table.restore(match.setup.table, match.table.snapshot());
    return table.decisionsIn(numbered(handNumber), numbered(handNumber - 1));
  }
}

function shownIn({ id: matchId, setup }: Match, { view: atTable, random }: PastDecision): Shown {
  const view = setup.isEpisode ? atTable : { matchId, ...atTable, waitingFor: [] };
  const isCode = setup.seats[atTable.seat]!.kind === 'sandbox';
  return isCode ? shownToCode(poker, view, random) : { view, randomKey: null };
}
