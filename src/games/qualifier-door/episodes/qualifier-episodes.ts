import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { seedOfMatch } from '#libs/qualifier-game';
import { type HouseStyle, RULES_VERSION, startMatch } from '#libs/qualifier-kernel';
import { newSecretSeed } from '#libs/seeded-random';
import { Sql } from '../../../platform/database/sql.js';
import {
  codeReportOf,
  type EpisodeMatches,
  type EpisodeSeat,
  type PlayedEpisode,
} from '../../../players/episode-matches.js';
import { Seating } from '../entry/seating.js';
import { abortStep } from '../matches/abort-match.js';
import { hasEnded, type LiveMatch } from '../matches/live-match.js';
import { LiveMatches } from '../matches/live-matches.js';
import { QualifierSeat } from '../matches/seat.entity.js';
import { StepWriter, type StoredMatch } from '../matches/step-writer.js';
import { turnsOfEpisode } from './episode-turns.js';

/** An episode that nobody has played by then is called off. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

/** Agents get their seats only at the end, so that the door never offers them a turn which their code plays. */
@Injectable()
export class QualifierEpisodes implements EpisodeMatches {
  constructor(
    private readonly sql: Sql,
    private readonly seating: Seating,
    private readonly writer: StepWriter,
    private readonly matches: LiveMatches,
  ) {}

  async open(transaction: EntityManager, seats: readonly EpisodeSeat[]) {
    const seed = newSecretSeed();
    const opened = await this.seating.openMatch(transaction, {
      rated: true,
      isEpisode: true,
      seed: seedOfMatch(seed, 1),
    });
    const match: LiveMatch = {
      ...opened.match,
      status: 'running',
      closesAt: Date.now() + LONGEST_WAIT_MS,
      game: startMatch(opened.match.seed),
      episodeSeats: seats,
    };
    await this.writer.write(opened, { match, turns: [] }, transaction);
    const settings = { isModerated: true };
    return {
      matchId: match.id,
      setup: { seed, rulesVersion: RULES_VERSION, settings, seats: seats.length, first: 1, count: 1 },
    };
  }

  async store(transaction: EntityManager, matchId: string, played: PlayedEpisode) {
    const before = (await this.sql.first<StoredMatch>(
      'SELECT version, live AS match FROM qualifier_matches WHERE id = $1 FOR NO KEY UPDATE',
      [matchId],
      transaction,
    ))!;
    if (hasEnded(before.match)) return undefined;
    const seated = await this.seatAll(transaction, before.match, played);
    const { game, turns } = turnsOfEpisode(seated.game!, played.record);
    return this.writer.write(before, { match: { ...seated, status: 'finished', game }, turns }, transaction);
  }

  async callOff(matchId: string): Promise<void> {
    await this.matches.change(matchId, 'arena', (match) => ({
      step: hasEnded(match) ? undefined : abortStep(match),
    }));
  }

  async isCalledOff(matchId: string): Promise<boolean> {
    return (await this.matches.read(matchId))?.status === 'aborted';
  }

  logsPath(matchId: string): string {
    return `/api/qualifier/matches/${matchId}/logs`;
  }

  private async seatAll(
    transaction: EntityManager,
    empty: LiveMatch,
    played: PlayedEpisode,
  ): Promise<LiveMatch> {
    let match = empty;
    for (const [index, seat] of empty.episodeSeats!.entries()) {
      const contestant = index + 1;
      if ('policy' in seat) {
        match = { ...match, house: [...match.house, { contestant, style: seat.policy as HouseStyle }] };
        continue;
      }
      const { agentId: id, name, ownerId, ticket } = seat;
      match = await this.seating.seat(transaction, match, { contestant, agent: { id, name, ownerId } }, {});
      const { logs, firstFaults } = played.conduct[index]!;
      const codeLogs = {
        logs: logs.map(({ text }) => text),
        firstFaults: firstFaults.map(({ kind, message, file, line, traceback }) => ({
          kind,
          message,
          file,
          line,
          traceback,
        })),
      };
      const codeReport = codeReportOf(played, index);
      await transaction.update(
        QualifierSeat,
        { matchId: match.id, contestant },
        { ticket, codeReport, codeLogs },
      );
    }
    return match;
  }
}
