import { P } from './lab.js';
import { type Action, type Match, type Play, resolveTurn } from '#libs/qualifier-kernel';
import type { Random } from '#libs/seeded-random';
import { Habits, type Temper } from './habits.js';
import { prospectsOf } from './prospects.js';

const STEPS = [0.618,0.414,0.382,0.586,0.303,0.697,0.447,0.553,0.366,0.634,0.281,0.719,0.427,0.573,0.354,0.646];
export interface Effort { }
export const USUAL_EFFORT = {};

export const ownTemper: Temper = (_, occasion) => occasion === 'wasGiven' ? 'give' : occasion === 'canFell' ? 'attack' : occasion === 'hasErrand' ? 'errand' : 'guard';

export function search(id: number, actions: readonly Action[], worlds: readonly Match[], temper: Temper, random: Random): Action {
  let candidates = actions.map((action) => ({ action, total: 0 }));
  let drawn = 0;
  const masks = Array.from({length: 16 * 6}, () => 0); for (let i = 0; i < 16 * Math.max(P.depth, P.openUntil >= worlds[0]!.turn ? P.openDepth : 0); i++) masks[i] = random.fraction();
  const depth = worlds[0]!.turn <= P.openUntil ? P.openDepth : P.depth;
  const playsIn = (match: Match, chances: number[], at: number): Play[] => {
    const habits = new Habits(match);
    return habits.standing.map((one) => ({ contestant: one.id, action: habits.actionOf(one, one.id === id ? ownTemper : temper, chances[at * 16 + one.id * 2 - 2]!, chances[at * 16 + one.id * 2 - 1]!) }));
  };
  if (depth === 0) return playsIn(worlds[0]!, Array.from({length:16},()=>random.fraction()), 0).find((p) => p.contestant === id)!.action;
  for (const [keep, futures] of P.rounds) {
    candidates = candidates.slice(0, keep);
    for (let n = 0; n < futures; n++) {
      const world = { ...worlds[drawn++ % worlds.length]!, seed: String(random.below(1e9)) };
      const chances: number[] = [];
      for (let i = 0; i < depth * 16; i++) chances.push((masks[i]! + drawn * STEPS[i % 16]!) % 1);
      const first = playsIn(world, chances, 0);
      const own = first.find((p) => p.contestant === id)!;
      if (drawn === 1 && P.bias) { const h = JSON.stringify(own.action); for (const c of candidates) if (JSON.stringify(c.action) === h) c.total += P.bias; }
      for (const candidate of candidates) {
        own.action = candidate.action;
        let match = resolveTurn(world, first);
        let value = P.sum ? P.sum * prospectsOf(match, id) : 0;
        P.turns++;
        for (let at = 1; at < depth && !match.contestants[id - 1]!.eliminated; at++) {
          const plays = playsIn(match, chances, at);
          if (plays.length < 2) break;
          match = resolveTurn(match, plays);
          P.turns++;
        }
        candidate.total += value + prospectsOf(match, id);
      }
    }
    candidates.sort((a, b) => b.total - a.total);
  }
  return candidates[0]!.action;
}
