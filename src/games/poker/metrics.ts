import { Counter } from 'prom-client';

export const handsStored = new Counter({
  name: 'arena_poker_hands_total',
  help: 'Poker hands played and stored.',
});
