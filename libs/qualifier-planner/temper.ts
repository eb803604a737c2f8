import type { MatchEvent } from '#libs/qualifier-kernel';

/** `errand` is anything that leaves the neighbours alone and the contestant open: to eat, take, move or wait. */
export type Response = 'attack' | 'guard' | 'give' | 'errand';

/** What a contestant with somebody in reach may have on its mind, the most pressing first. */
export const OCCASIONS = [
  'canFell',
  'isHungry',
  'wasHit',
  'hasStruck',
  'seesBread',
  'isLastStand',
  'wasGiven',
  'isOnCircuit',
  'isHurt',
  'isPeckish',
  'sawBlow',
  'seesPrey',
  'isStarving',
  'isOffCentre',
  'seesOpening',
  'seesGuards',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export type Odds = Record<Response, number>;

/** How likely a contestant is to respond in each way on each occasion. */
export type Temper = Record<Occasion, Odds>;

/** By contestant, from number 1. */
export type Tempers = readonly Temper[];

export const oddsBy = (share: (response: Response) => number): Odds => ({
  attack: share('attack'),
  guard: share('guard'),
  give: share('give'),
  errand: share('errand'),
});

export const totalOf = ({ attack, guard, give, errand }: Odds): number => attack + guard + give + errand;

export function temperBy(share: (occasion: Occasion, response: Response) => number): Temper {
  const temper = {} as Temper;
  for (const occasion of OCCASIONS) temper[occasion] = oddsBy((response) => share(occasion, response));
  return temper;
}

/** `chance` is uniform from 0 to 1. */
export function respond({ attack, guard, give }: Odds, chance: number): Response {
  if (chance < attack) return 'attack';
  if (chance < attack + guard) return 'guard';
  return chance < attack + guard + give ? 'give' : 'errand';
}

const RESPONSE_SHOWN_BY: Partial<Record<MatchEvent['kind'], Response>> = {
  attacked: 'attack',
  guarded: 'guard',
  gave: 'give',
  gift_failed: 'give',
};

/** One who has no deed has waited. */
export const responseIn = (deed: MatchEvent | undefined): Response =>
  (deed && RESPONSE_SHOWN_BY[deed.kind]) ?? 'errand';

/** How likely a contestant is to pass a loaf back. */
export const faithOf = (tempers: Tempers, id: number): number => tempers[id - 1]!.wasGiven.give;

const OWN_RESPONSES: Partial<Record<Occasion, Response>> = {
  canFell: 'attack',
  isHungry: 'give',
  seesBread: 'errand',
  isHurt: 'give',
  isStarving: 'attack',
  isOffCentre: 'errand',
};

/** What the planner does unless it finds better, and expects of itself in later turns. On other occasions it guards. */
export const OWN_TEMPER = temperBy((occasion, response) =>
  Number(response === (OWN_RESPONSES[occasion] ?? 'guard')),
);
