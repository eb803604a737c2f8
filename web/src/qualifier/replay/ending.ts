import { list, number } from '../../design/format';
import { nameOf, type PlayedMatch } from '../names';

type Placing = PlayedMatch['placings'][number];

const healthAtFall = ({ frames }: PlayedMatch, { contestant, eliminated_on_turn: turn }: Placing) =>
  frames[turn!]!.contestants[contestant - 1]!.health;

const fellTogether = (one: Placing, other: Placing) =>
  one !== other && one.eliminated_on_turn !== null && one.eliminated_on_turn === other.eliminated_on_turn;

/** The health that settled a place among those who fell on one turn. A forfeit is placed below them whatever its health. */
export function decidingHealth(match: PlayedMatch, placing: Placing): number | undefined {
  const fallen = match.placings.filter(({ cause }) => cause !== 'forfeit');
  const isTied = fallen.includes(placing) && fallen.some((other) => fellTogether(placing, other));
  return isTied ? healthAtFall(match, placing) : undefined;
}

/** Who won and why. Nothing for a match that was stopped. */
export function whyWon(match: PlayedMatch): string | undefined {
  const winners = match.placings.filter(({ place }) => place === 1);
  const [first] = winners;
  if (!first) return undefined;
  const names = list(winners.map(({ contestant }) => `${nameOf(match, contestant)} (no. ${contestant})`));
  if (first.cause === null) return `${names} wins as the last one standing.`;

  const beaten = match.placings.filter((other) => other.place > 1 && fellTogether(first, other));
  const fall = `The last ${winners.length + beaten.length} fell on turn ${first.eliminated_on_turn!}.`;
  if (first.cause === 'forfeit') return `${fall} ${names} all forfeited, and share the win.`;
  const health = number(healthAtFall(match, first));
  if (winners.length > 1) return `${fall} ${names} share the win, with ${health} health each.`;
  const rivals = beaten
    .filter(({ cause }) => cause !== 'forfeit')
    .map((other) => number(healthAtFall(match, other)));
  return rivals.length === 0
    ? `${fall} ${names} wins, since a forfeit is placed lower.`
    : `${fall} ${names} wins with the most health: ${health}, against ${list(rivals)}.`;
}
