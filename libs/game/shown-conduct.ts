import type { Conduct } from './conduct.js';
import type { Game } from './game.js';
import type { Fault } from './player.js';

/** The observation in which something happened, under the game's word for it, such as `deal`. */
export interface Whereabouts {
  readonly deal?: number;
  readonly match?: number;
  readonly level?: number;
}

export interface ShownConduct extends Omit<Conduct, 'firstFaults' | 'logs'> {
  readonly firstFaults: (Fault & Whereabouts)[];
  readonly logs: ({ readonly text: string } & Whereabouts)[];
}

export function showConduct({ scoring }: Game, { firstFaults, logs, ...counts }: Conduct): ShownConduct {
  const located = <Item extends { observation: number }>({ observation, ...item }: Item) => ({
    ...item,
    [scoring.observation[0]]: observation,
  });
  return { ...counts, firstFaults: firstFaults.map(located), logs: logs.map(located) };
}

/** Such as "deal 7". */
export function describeWhereabouts({ scoring }: Game, item: Whereabouts): string {
  const [word] = scoring.observation;
  return `${word} ${item[word as keyof Whereabouts]!}`;
}

/** Such as "in deal 7, line 3: TypeError: ...". */
export function describeFault(game: Game, fault: Fault & Whereabouts): string {
  const { file, line, message, traceback } = fault;
  const place = [describeWhereabouts(game, fault), file, line === undefined ? undefined : `line ${line}`];
  return `in ${place.filter(Boolean).join(', ')}: ${message}${traceback ? `\n${traceback}` : ''}`;
}
