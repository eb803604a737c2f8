import { seedCommitment } from '#libs/seeded-random';
import type { Match } from '../match/match.js';
import type { MatchSetup } from '../match/setup.js';
import { countsForRating } from '../results/rated.js';
import type { PokerConfig } from '../schemas/config.dto.js';
import type { PokerMatchSummary, PokerMatchView, PokerSeatEntry } from '../schemas/match.dto.js';
import { seatReportOf } from '../seats/seat-report.js';
import { deadlineOf } from './seat-view.js';

// These functions list each field that they pass on, because the setup also holds the seed and a scenario's cards.

export function matchSummary(match: Match): PokerMatchSummary {
  const { setup, state, table } = match;
  return {
    matchId: match.id,
    kind: setup.kind,
    rated: countsForRating(match),
    status: match.status,
    endReason: state.end?.reason ?? null,
    createdAt: new Date(setup.createdAt).toISOString(),
    endedAt: state.end && new Date(state.end.at).toISOString(),
    rulesVersion: setup.rulesVersion,
    seedHash: seedCommitment(setup.table.seed, setup.salt),
    playHash: state.playHash,
    config: publicConfig(setup),
    seats: setup.seats.map((_, seat) => seatEntry(match, seat)),
    handsPlayed: table.handsPlayed,
    standings: table.standings(),
  };
}

export function spectatorView(match: Match): PokerMatchView {
  const { state, toAct, isDealt } = match;
  return Object.assign(matchSummary(match), {
    version: state.version,
    toAct,
    deadlineAt: deadlineOf(match),
    waitingFor: state.awaited,
    advancing: match.isAdvancing,
    paused: match.isAdvancing ? (state.pause ?? null) : null,
    currentHand: isDealt ? match.table.spectatorView().currentHand : null,
  });
}

function publicConfig({ table, autoRun, actionTimeoutSeconds, agentLimits }: MatchSetup): PokerConfig {
  const { startingStack, smallBlind, bigBlind, ante, maxHands, rebuyOnBust, blindIncrease } = table;
  const stakes = { startingStack, smallBlind, bigBlind, ante, maxHands, rebuyOnBust, blindIncrease };
  return { ...stakes, resetStacks: table.resetStacks ?? false, autoRun, actionTimeoutSeconds, agentLimits };
}

function seatEntry(match: Match, seat: number): PokerSeatEntry {
  const name = match.table.config.names[seat]!;
  if (match.isMasked) return { seat, name };
  const { kind, policy, preset, model, agentId } = match.setup.seats[seat]!;
  if (kind === 'bot') return { seat, name, kind, policy };
  const report = seatReportOf(match, seat);
  if (kind === 'remote') return { seat, name, remote: true, agentId, report };
  return { seat, name, kind, preset, model, agentId, report };
}
