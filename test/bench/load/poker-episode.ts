import { faultCount, playEpisode } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { openPlayer } from '#libs/players';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

export const HANDS_PER_EPISODE = poker.scoring.episodeLength;

/** A heads-up episode on this thread, with the same code in both seats, from its start. */
export async function playPokerEpisode(spec, { python = null } = {}) {
  const terms = { limits: DEFAULT_AGENT_LIMITS, python, offersModels: false };
  const players = [0, 1].map((seat) => openPlayer(poker, spec, terms, { player: 0, seating: 0, seat }));
  const { rulesVersion, defaultSettings: settings } = poker;
  const setup = { seed: 'bench', rulesVersion, settings, seats: 2, first: 1, count: HANDS_PER_EPISODE };
  const { record, conduct } = await playEpisode(poker, setup, players);
  const faulty = conduct.find(faultCount);
  if (faulty) throw new Error(faulty.firstFaults[0].message);
  return { setup, record, decisions: record.actions.length };
}
