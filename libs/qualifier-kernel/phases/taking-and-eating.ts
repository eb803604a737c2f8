import { feed } from '../contestant.js';
import { isSameCell } from '../floor.js';
import { CARRY_LIMIT, countAt, restocked } from '../goods.js';
import type { Resolution } from './resolution.js';

export function resolveTaking(turn: Resolution): void {
  const { match } = turn;
  const takes = turn.choosing('take');
  // A gift earlier in the turn may have filled a taker's hands.
  const withRoom = takes.filter(({ actor, args }) => actor.carrying[args.item] < CARRY_LIMIT[args.item]);
  const granted = withRoom.filter(({ actor, args }) => {
    const rivals = withRoom.filter(
      (other) => other.args.item === args.item && isSameCell(other.actor, actor),
    );
    return turn.winsLottery(
      actor,
      rivals.map((rival) => rival.actor),
      countAt(match.goods, actor, args.item),
    );
  });

  for (const { actor, args } of granted) {
    actor.carrying[args.item]++;
    match.goods = restocked(match.goods, actor, { [args.item]: -1 });
  }
  for (const take of takes) {
    const kind = granted.includes(take) ? 'took' : 'take_failed';
    match.events.push({ kind, contestant: take.actor.id, item: take.args.item });
  }
}

export function resolveEating(turn: Resolution): void {
  for (const { actor } of turn.choosing('eat')) {
    actor.carrying.bread--;
    feed(actor);
    turn.match.events.push({ kind: 'ate', contestant: actor.id });
  }
}
