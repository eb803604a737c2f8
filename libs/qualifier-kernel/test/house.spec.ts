import { agentActionSchema, House, HOUSE_STYLES, judge, observe } from '#libs/qualifier-kernel';
import { playMatch } from './simulation.js';

describe('house contestants', () => {
  it('are cast in every style before any is repeated', () => {
    expect(new House('cast').cast(4).toSorted()).toEqual(HOUSE_STYLES.toSorted());
    expect(new House('cast').cast(8).toSorted()).toEqual([...HOUSE_STYLES, ...HOUSE_STYLES].sort());
  });

  it.each(HOUSE_STYLES)('in the %s style talk, and submit only what an entrant could', (style) => {
    const seats = [style, style, style, style, style, 'random', 'always-attack', 'always-guard'];
    let remarks = 0;
    for (let round = 0; round < 5; round++) {
      const { states, turns } = playMatch(`${style}-${round}`, seats);
      turns.forEach((plays, index) => {
        for (const { contestant, action, say, diary } of plays.filter((play) => play.contestant <= 5)) {
          expect(judge(observe(states[index], contestant), action).ok).toBe(true);
          expect(agentActionSchema.safeParse({ ...action, say, diary }).success).toBe(true);
          if (say) remarks++;
        }
      });
    }
    expect(remarks).toBeGreaterThan(10);
  });
});
