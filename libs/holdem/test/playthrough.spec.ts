import { framesOfRecord, Table } from '../index.js';
import { configFor, playOut } from './tables.js';

function describeFrame({ event, handNumber, button, blinds, players, holeCardsBySeat }) {
  const eachSeat = (describe) => players.map((player) => `${player.name} ${describe(player)}`).join(', ');
  switch (event.type) {
    case 'deal':
      return `\nHand ${handNumber}, button ${players[button].name}, blinds ${blinds.small}/${blinds.big}, ante ${blinds.ante}: ${eachSeat(({ seat }) => holeCardsBySeat[seat]?.join('') ?? 'out')}`;
    case 'action':
      return `  ${players[event.seat].name} ${event.action} ${event.amount ?? ''}`.trimEnd();
    case 'board':
      return `Board ${event.cards.join(' ')}`;
    case 'showdown':
      return 'Showdown';
    default:
      return `Pots ${event.pots.map(({ amount }) => amount).join(' + ')}, stacks ${eachSeat(({ stack }) => stack)}`;
  }
}

// Stored matches are dealt again from their seeds. If this changes, so must RULES_VERSION.
it('a seed gives the cards and the choices that it always gave', () => {
  const options = {
    seed: 'playthrough',
    maxHands: 4,
    ante: 1,
    blindIncrease: { everyHands: 2, factor: 1.5 },
  };
  const frames = playOut(Table.open(configFor(4, options))).flatMap((record) =>
    framesOfRecord(record, { openCards: true }),
  );
  expect(frames.map(describeFrame).join('\n')).toMatchSnapshot();
});
