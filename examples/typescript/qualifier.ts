// A Qualifier agent. It gathers bread, shares it with whoever shares back, and keeps to the zone.
// Change `decide`. The arena explains the game at /v1/rules.md.
import { playQualifier, type QualifierMove, type QualifierTurn } from 'agent-arena/client';
import { connect, runIfMain } from './run.js';

type Action = QualifierTurn['observation']['legal_actions'][number];

interface Cell {
  x: number;
  y: number;
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const CENTRE = { x: 4, y: 4 };

const distance = (one: Cell, other: Cell) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** The first wish that the rules allow now. Guarding always is. */
function decide({ turn, observation }: QualifierTurn): QualifierMove {
  const { contestants, goods, zone, seen, legal_actions } = observation;
  const me = contestants.find((one) => 'energy' in one)!;

  const legal = (verb: string, args = {}) =>
    legal_actions.find(
      (action) => action.verb === verb && JSON.stringify(action.args) === JSON.stringify(args),
    );
  const towards = (goal: Cell) =>
    legal_actions.find((action) => {
      const [east, south] = action.verb === 'move' ? STEPS[action.args.direction] : [0, 0];
      return distance({ x: me.x + east, y: me.y + south }, goal) < distance(me, goal);
    });
  const giver = seen.find((event) => event.kind === 'gave' && event.target === me.id)?.contestant;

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
    [legal('give', { target: giver, item: 'bread' }), 'Passing the loaf back feeds us both.'],
    [me.energy <= 2 && legal('eat'), 'Hungry.'],
    [legal('attack', { target: weak?.id }), 'One blow ends this rival.'],
    [legal('take', { item: 'bread' }), 'Stocking up.'],
    [me.carrying.bread < 4 && bread && towards(bread), 'Going for bread.'],
    [me.health <= 14 && legal('eat'), 'Mending.'],
    [legal('guard'), 'Nothing to gain by moving.'],
  ];
  const [action, diary] = wishes.find(([wish]) => wish)!;
  return { ...(action as Action), diary };
}

/** Plays a rated match from the open lobby, or for `practice` an unrated one that starts at once. */
export async function play(url: string, apiKey: string, practice = false): Promise<string> {
  const { matchId, place, envelope } = await playQualifier(connect(url, apiKey), {
    decide,
    match: practice ? { table: {} } : { lobby: {} },
  });
  const outcome = place ? `placed ${place} of 8` : 'called off';
  return `${outcome} after ${Math.max(0, envelope.turn - 1)} turns; replay at ${url}/v1/matches/${matchId}/replay`;
}

runIfMain(import.meta.url, 'Qualifier starter', (url, apiKey) =>
  play(url, apiKey, process.argv.includes('--practice')),
);
