import { feed, REACH } from '../contestant.js';
import { stepsBetween } from '../floor.js';
import { CARRY_LIMIT } from '../goods.js';
import { contestantOf } from '../match.js';
import type { Resolution } from './resolution.js';

export function resolveGifts(turn: Resolution): void {
  const offers = turn.choosing('give').map(({ actor, args }) => ({
    giver: actor,
    target: contestantOf(turn.match, args.target),
    item: args.item,
  }));
  const inReach = offers.filter(({ giver, target }) => stepsBetween(giver, target) <= REACH);
  const accepted = inReach.filter(({ giver, target, item }) => {
    const givers = inReach.filter((offer) => offer.target === target && offer.item === item);
    const room = CARRY_LIMIT[item] - target.carrying[item];
    return turn.winsLottery(
      giver,
      givers.map((offer) => offer.giver),
      room,
    );
  });

  for (const { giver, target, item } of accepted) {
    giver.carrying[item]--;
    target.carrying[item]++;
    if (item === 'bread') feed(giver);
  }
  for (const offer of offers) {
    const kind = accepted.includes(offer) ? 'gave' : 'gift_failed';
    turn.match.events.push({ kind, contestant: offer.giver.id, target: offer.target.id, item: offer.item });
  }
}
