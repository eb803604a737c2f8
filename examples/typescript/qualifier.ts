// A Qualifier agent in plain fetch. It gathers bread, shares it with whoever shares back, and keeps to the zone.
// The rules are at /v1/rules.md.

interface Cell {
  x: number;
  y: number;
}

interface Action {
  verb: string;
  args: { direction?: keyof typeof STEPS; target?: number; item?: string };
}

interface Observation {
  zone: { safe: { min: number; max: number } | null; shrinks_on_turn: number | null };
  contestants: (Cell & { id: number; health: number; energy?: number; carrying?: { bread: number } })[];
  goods: (Cell & { bread: number })[];
  seen: { kind: string; contestant: number; target?: number }[];
  legal_actions: Action[];
  result?: { place: number };
}

interface Envelope {
  contestant_id: number;
  turn: number;
  phase: 'resolving' | 'awaiting_action' | 'finished';
  observation: Observation;
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const CENTRE = { x: 4, y: 4 };

const distance = (one: Cell, other: Cell) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** The first wish that the rules allow now. Guarding always is. */
function decide({ contestant_id, turn, observation }: Envelope): Action & { diary: string } {
  const { contestants, goods, zone, seen, legal_actions } = observation;
  const me = contestants.find(({ id }) => id === contestant_id)!;

  const legal = (verb: string, args: Action['args'] = {}) =>
    legal_actions.find(
      (action) => action.verb === verb && JSON.stringify(action.args) === JSON.stringify(args),
    );
  const towards = (goal: Cell) =>
    legal_actions.find(({ args: { direction } }) => {
      const [east, south] = direction ? STEPS[direction] : [0, 0];
      return distance({ x: me.x + east, y: me.y + south }, goal) < distance(me, goal);
    });
  const whoJust = (kind: string) =>
    seen.find((event) => event.kind === kind && event.target === me.id)?.contestant;

  const margin = (zone.shrinks_on_turn ?? Infinity) - turn <= 2 ? 1 : 0;
  const isSafe = ({ x, y }: Cell) =>
    zone.safe !== null &&
    Math.min(x, y) >= zone.safe.min + margin &&
    Math.max(x, y) <= zone.safe.max - margin;
  const [bread] = goods
    .filter((pile) => pile.bread > 0 && isSafe(pile))
    .sort((one, other) => distance(me, one) - distance(me, other));
  const weak = contestants.find((rival) => rival !== me && rival.health <= 4 && distance(me, rival) <= 1);

  const wishes: [Action | false | undefined, string][] = [
    [!isSafe(me) && towards(CENTRE), 'The zone is closing.'],
    [legal('give', { target: whoJust('gave'), item: 'bread' }), 'Passing the loaf back feeds us both.'],
    [me.energy! <= 2 && legal('eat'), 'Hungry.'],
    [legal('attack', { target: weak?.id }), 'One blow ends this rival.'],
    [legal('take', { item: 'bread' }), 'Stocking up.'],
    [me.carrying!.bread < 4 && bread && towards(bread), 'Going for bread.'],
    [me.health <= 14 && legal('eat'), 'Mending.'],
    [legal('guard'), 'Nothing to gain by moving.'],
  ];
  const [action, diary] = wishes.find(([wish]) => wish)!;
  return { ...(action as Action), diary };
}

/** Joins the open lobby, plays the match out, and tells in one line how it went. */
export async function play(url: string, apiKey: string): Promise<string> {
  async function call(
    path: string,
    { body, etag }: { body?: object; etag?: string | null },
  ): Promise<Response> {
    const response = await fetch(`${url}/v1/matches${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${apiKey}`,
        ...(body && { 'content-type': 'application/json' }),
        ...(etag && { 'if-none-match': etag }),
      },
    });
    // A 409 means that the turn has gone by, and the next poll brings the new one.
    if (response.status < 400 || response.status === 409) return response;
    throw new Error(`The door answered ${response.status}: ${await response.text()}`);
  }

  const { match_id } = (await (await call('', { body: {} })).json()) as { match_id: string };
  for (let etag: string | null = null; ;) {
    const response = await call(`/${match_id}/turn?wait=30`, { etag });
    if (response.status === 304) continue;
    etag = response.headers.get('etag');
    const envelope = (await response.json()) as Envelope;
    const { turn, phase, observation } = envelope;
    if (phase === 'finished') {
      const outcome = observation.result ? `placed ${observation.result.place} of 8` : 'called off';
      return `${outcome} after ${Math.max(0, turn - 1)} turns; replay at ${url}/v1/matches/${match_id}/replay`;
    }
    if (phase === 'awaiting_action') {
      await (await call(`/${match_id}/actions`, { body: { turn, action: decide(envelope) } })).text();
    }
  }
}
