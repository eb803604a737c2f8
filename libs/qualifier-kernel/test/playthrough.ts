import { replayMatch } from '#libs/qualifier-kernel';
import { playMatch } from './simulation.js';

const words = (record) =>
  Object.values(record)
    .map((value) => (typeof value === 'object' ? `(${words(value)})` : value))
    .join(' ');

function describeFrame({ turn, zone, effects, contestants, goods, events, speech }) {
  const safe = zone.safe ? `safe ${zone.safe.min}-${zone.safe.max}` : `nowhere safe, damage ${zone.damage}`;
  const lines = contestants
    .filter(({ id, standing }) => standing || events.some((event) => event.contestant === id))
    .map(({ id, x, y, health, energy, carrying }) => {
      const did = events
        .filter((event) => event.contestant === id)
        .map((event) =>
          words({ ...event, contestant: '' })
            .replace('  ', ' ')
            .trim(),
        );
      const said = speech.filter(({ speaker }) => speaker === id).map(({ text }) => `"${text}"`);
      const state = `${id} at ${x},${y} health ${health} energy ${energy} bread ${carrying.bread} circuits ${carrying.circuit}`;
      return `  ${state.padEnd(48)} ${[...did, ...said].join('; ')}`.trimEnd();
    });
  const piles = goods.map(
    ({ x, y, bread, circuit }) => `${x},${y}:${'b'.repeat(bread)}${'c'.repeat(circuit)}`,
  );
  return [
    [`Turn ${turn}`, safe, ...effects.active.map(words)].join(', '),
    ...lines,
    `  goods ${piles.join(' ') || 'none'}`,
  ].join('\n');
}

/** A match of house contestants, as text for people to read. */
export function playthrough(seed) {
  const { seats, turns, placings } = playMatch(seed);
  const results = placings.map(
    ({ place, contestant }) => `Place ${place}: ${contestant}, ${seats[contestant - 1]}`,
  );
  return `${[...replayMatch(seed, turns).frames.map(describeFrame), ...results].join('\n')}\n`;
}
