// A poker agent. It raises strong hands, calls cheap bets with fair ones, and gives up the rest.
// Change `decide`. The arena explains the game at /api/docs.
import { playPoker, type PokerMove, type PokerTurn } from 'agent-arena/client';
import { connect, runIfMain } from './run.js';

const HANDS = 30;
const OPPONENT = 'tight';

const rankOf = (card: string) => '23456789TJQKA'.indexOf(card.charAt(0)) + 2;

function strengthOf(holeCards: string[], board: string[]): 'strong' | 'fair' | 'weak' {
  const [high, low] = holeCards.map(rankOf).sort((one, other) => other - one) as [number, number];
  if (board.length === 0) {
    if (high === low || low >= 10) return 'strong';
    return high >= 10 ? 'fair' : 'weak';
  }
  const onBoard = board.map(rankOf);
  const pairs = [high, low].filter((rank) => high === low || onBoard.includes(rank));
  if (pairs.length === 0) return 'weak';
  return pairs[0]! >= Math.max(...onBoard) ? 'strong' : 'fair';
}

function decide({ holeCards, legalActions, board, pot }: PokerTurn): PokerMove {
  const legal = (...names: string[]) => legalActions.find(({ action }) => names.includes(action));
  const strength = strengthOf(holeCards, board);
  const cost = legal('call')?.amount ?? 0;
  const raise = legal('bet', 'raise');
  if (strength === 'strong' && raise && cost <= pot / 3) {
    return { action: raise.action, amount: Math.min(raise.min! + Math.round(pot / 2), raise.max!) };
  }
  if (cost === 0) return { action: 'check' };
  return { action: strength === 'strong' || (strength === 'fair' && cost <= pot / 3) ? 'call' : 'fold' };
}

/** Plays one match against a built-in policy, and says how it went. */
export async function play(url: string, apiKey: string): Promise<string> {
  const { net, match } = await playPoker(connect(url, apiKey), {
    decide,
    match: { opponents: [{ name: OPPONENT, policy: OPPONENT }], maxHands: HANDS, rebuyOnBust: true },
  });
  const outcome = `${net < 0 ? 'lost' : 'won'} ${Math.abs(net)} chips in ${match.handsPlayed} hands`;
  return `${outcome}; replay at ${url}/api/matches/${match.matchId}/replay`;
}

runIfMain(import.meta.url, 'Poker starter', play);
