import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Conduct } from '#libs/game';
import { type Move, RULES_VERSION } from '#libs/holdem';
import type { PolicyName } from '#libs/holdem-bots';
import { seedOfTable } from '#libs/holdem-game';
import { RATED_STAKES } from '#libs/ratings';
import type { AgentLimits } from '#libs/sandbox';
import { newSecretSeed } from '#libs/seeded-random';
import {
  codeReportOf,
  type EpisodeMatches,
  type EpisodeSeat,
  type PlayedEpisode,
} from '../../../players/episode-matches.js';
import type { LogLine, SeatFaultKind } from '../hosted/hosted-state.js';
import { reportOf } from '../hosted/seat-report.js';
import { changeOf } from '../match/change.js';
import { OpenMatch } from '../opening/open-match.js';
import { MatchReader } from '../storage/match-reader.js';
import { MatchUpdates } from '../storage/match-updates.js';
import { MatchWriter } from '../storage/match-writer.js';
import { PokerSeatLog } from '../storage/seat-log.entity.js';

@Injectable()
export class PokerEpisodes implements EpisodeMatches {
  constructor(
    private readonly opener: OpenMatch,
    private readonly reader: MatchReader,
    private readonly writer: MatchWriter,
    private readonly updates: MatchUpdates,
  ) {}

  async open(transaction: EntityManager, seats: readonly EpisodeSeat[], agentLimits: AgentLimits) {
    const seed = newSecretSeed();
    const { id } = await this.opener.openIn(transaction, {
      kind: 'rated',
      creator: null,
      seats: seats.map((seat) => ('policy' in seat ? { ...seat, policy: seat.policy as PolicyName } : seat)),
      stakes: RATED_STAKES,
      resetStacks: true,
      seed: seedOfTable(seed, 0),
      aliases: true,
      agentLimits,
      isEpisode: true,
    });
    const { startingStack, smallBlind, bigBlind, ante, maxHands: count } = RATED_STAKES;
    const settings = { startingStack, smallBlind, bigBlind, ante };
    return {
      matchId: id,
      setup: { seed, rulesVersion: RULES_VERSION, settings, seats: seats.length, first: 1, count },
    };
  }

  async store(transaction: EntityManager, matchId: string, played: PlayedEpisode) {
    const match = await this.reader.lock(transaction, matchId);
    if (match.state.end) return undefined;
    for (const move of played.record.actions) match.playDecided(move as Move);
    for (const [seat, { kind }] of match.setup.seats.entries()) {
      if (kind !== 'sandbox') continue;
      match.state.seats[seat]!.report = { ...reportOf(null), ...codeReportOf(played, seat) };
      const lines = linesOf(played.conduct[seat]!);
      if (lines.length > 0)
        await transaction.insert(PokerSeatLog, { matchId, seat, revision: match.stored.revision, lines });
    }
    const change = changeOf(match, Date.now());
    await this.writer.write(change, transaction);
    return () => this.writer.announce(change);
  }

  async callOff(matchId: string): Promise<void> {
    await this.updates.apply(matchId, (match) => {
      if (!match.state.end) match.end('aborted');
      return undefined;
    });
  }

  async isCalledOff(matchId: string): Promise<boolean> {
    return (await this.reader.require(matchId)).status === 'abandoned';
  }

  logsPath(matchId: string, seat: number): string {
    return `/api/matches/${matchId}/logs?seat=${seat}`;
  }
}

function linesOf({ logs, firstFaults }: Conduct): LogLine[] {
  const printed = logs.map(({ observation, text }): LogLine => ({
    handNumber: observation,
    kind: 'log',
    text,
  }));
  const faults = firstFaults.map(({ observation, kind, message, line, traceback }) => ({
    handNumber: observation,
    kind: kind as SeatFaultKind,
    text: message,
    line,
    traceback,
  }));
  return [...printed, ...faults].sort((one, other) => one.handNumber - other.handNumber);
}
