// A poker agent in plain fetch. It raises strong hands, calls cheap bets with fair ones, and gives up the rest.
// The guide is at /api/docs.

interface LegalAction {
  action: string;
  amount?: number;
  min?: number;
  max?: number;
}

interface View {
  status: 'running' | 'finished' | 'abandoned';
  version: number;
  board: string[];
  pot: number;
  holeCards?: string[];
  legalActions?: LegalAction[];
}

interface Match {
  matchId: string;
  seatKeys: string[];
  handsPlayed: number;
  standings: { net: number }[];
}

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

function decide({ holeCards = [], legalActions = [], board, pot }: View): { action: string; amount?: number } {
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
  async function call<Answer>(path: string, body?: object, seatKey = ''): Promise<Answer> {
    const response = await fetch(`${url}/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json', 'x-seat-key': seatKey },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  const { agent } = await call<{ agent: { name: string } }>('/agent');
  const players = [
    { name: agent.name, remote: true },
    { name: OPPONENT, policy: OPPONENT },
  ];
  const { matchId, seatKeys } = await call<Match>('/matches', { players, maxHands: HANDS, rebuyOnBust: true });
  const match = `/matches/${matchId}`;
  const look = () => call<View>(`${match}/view?seat=0&wait=30`, undefined, seatKeys[0]);

  let view = await look();
  while (view.status === 'running') {
    view = view.legalActions
      ? await call<View>(`${match}/act?wait=30`, { ...decide(view), version: view.version }, seatKeys[0])
      : await look();
  }

  const { handsPlayed, standings } = await call<Match>(match);
  const { net } = standings[0]!;
  return `${net < 0 ? 'lost' : 'won'} ${Math.abs(net)} chips in ${handsPlayed} hands against ${OPPONENT}`;
}
