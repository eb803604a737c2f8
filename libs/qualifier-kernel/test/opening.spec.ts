import { startMatch } from '#libs/qualifier-kernel';

const cells = (things) => things.map(({ x, y }) => `${x},${y}`);

describe('the opening', () => {
  const match = startMatch('opening');

  it('puts one contestant on each mirror image of (0, 2)', () => {
    expect(cells(match.contestants).sort()).toEqual(['0,2', '0,6', '2,0', '2,8', '6,0', '6,8', '8,2', '8,6']);
  });

  it('deals spawns and deck by the seed', () => {
    expect(startMatch('opening')).toEqual(match);
    expect(cells(startMatch('another').contestants)).not.toEqual(cells(match.contestants));
    expect(startMatch('another').deck).not.toEqual(match.deck);
  });

  it('lays out 28 bread and 4 circuits', () => {
    const total = (item) => match.goods.reduce((sum, pile) => sum + pile[item], 0);
    expect([total('bread'), total('circuit')]).toEqual([28, 4]);
  });

  it('looks the same turned and mirrored', () => {
    for (const pile of match.goods) {
      expect(match.goods).toContainEqual({ ...pile, x: 8 - pile.x });
      expect(match.goods).toContainEqual({ ...pile, x: pile.y, y: pile.x });
    }
  });
});
