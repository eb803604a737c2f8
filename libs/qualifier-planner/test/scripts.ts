import { CENTRE, isSafe, neighbour, ownEntry, stepsBetween, zoneOn } from '#libs/qualifier-kernel';

const GUARD = { verb: 'guard', args: {} };

const legal = ({ legal_actions }, verb, item?) =>
  legal_actions.find((action) => action.verb === verb && (!item || action.args.item === item));

const least = (items, cost) => items.toSorted((one, other) => cost(one) - cost(other))[0];

function stepTowards(observation, goal) {
  const self = ownEntry(observation);
  const distance = ({ x, y }) => (x - goal.x) ** 2 + (y - goal.y) ** 2;
  const after = ({ args }) => distance(neighbour(self, args.direction));
  return least(
    observation.legal_actions.filter((action) => action.verb === 'move' && after(action) < distance(self)),
    after,
  );
}

const keepToZone = (observation, self) =>
  !isSafe(self, zoneOn(observation.turn + 1)) && stepTowards(observation, CENTRE);
const eat = (observation, self) => self.energy <= 1 && legal(observation, 'eat');
const take = (item) => (observation) => legal(observation, 'take', item);
const walkTo = (item, most) => (observation, self) => {
  const piles = observation.goods.filter(
    (pile) => pile[item] > 0 && isSafe(pile, zoneOn(observation.turn + 1)),
  );
  const pile = least(piles, (one) => stepsBetween(self, one));
  return pile && self.carrying[item] < most && stepTowards(observation, pile);
};
const hitWeakest = (observation) =>
  least(
    observation.legal_actions.filter(({ verb }) => verb === 'attack'),
    ({ args }) => observation.contestants.find(({ id }) => id === args.target).health,
  );

const walkToCentre = (observation) => stepTowards(observation, CENTRE);
function passBread({ legal_actions, seen }, self) {
  const gifts = legal_actions.filter(({ verb, args }) => verb === 'give' && args.item === 'bread');
  const isOwed = ({ args }) =>
    seen.some(
      (event) => event.kind === 'gave' && event.contestant === args.target && event.target === self.id,
    );
  return gifts.find(isOwed) ?? (self.energy <= 4 && gifts[0]);
}

/** The first rule that applies decides, and the last rule of every script is to guard. */
const script =
  (...rules) =>
  (observation) =>
    rules.reduce((action, rule) => action || rule(observation, ownEntry(observation)), undefined) || GUARD;

/** What an entrant might write in ten minutes. None shares any code with the house. */
export const SCRIPTS = {
  'five rules': script(keepToZone, eat, take('bread'), walkTo('bread', 4)),
  'five rules, in the middle': script(keepToZone, eat, take('bread'), walkTo('bread', 4), walkToCentre),
  brawler: script(
    keepToZone,
    eat,
    take('bread'),
    take('circuit'),
    walkTo('bread', 2),
    walkTo('circuit', 2),
    hitWeakest,
    walkTo('bread', 4),
  ),
  sharer: script(keepToZone, take('bread'), eat, walkTo('bread', 4), passBread, walkToCentre),
};
