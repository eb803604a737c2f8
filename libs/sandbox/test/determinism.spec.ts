import { agentThat, decideIn, NEW_SEAT_STATE, Sandbox, useSandbox } from './built-sandbox.js';

const { decide, valueOf } = useSandbox();

describe('a decision depends only on its view, state and key', () => {
  it('draws the same numbers for a key in every release, and others for another key', async () => {
    const draws = '[Math.random(), Math.random()]';
    expect(await valueOf(draws)).toMatchInlineSnapshot(`
     [
       0.30702289775945246,
       0.1125286107417196,
     ]
    `);
    expect(await valueOf(draws, { key: 1 })).not.toEqual(await valueOf(draws));
  });

  it('spreads the first draws of many keys evenly', async () => {
    const quarters = [0, 0, 0, 0];
    for (let key = 0; key < 1000; key++)
      quarters[Math.floor((await valueOf('Math.random()', { key })) * 4)]++;
    for (const count of quarters) expect(Math.abs(count - 250)).toBeLessThan(45);
  });

  it('reads a clock in UTC that moves a millisecond at each look', async () => {
    expect(await valueOf('[new Date(), Date.now() % 1000, new Date(2020, 6, 1)]')).toEqual([
      '2000-01-01T00:00:00.000Z',
      1,
      '2020-07-01T00:00:00.000Z',
    ]);
  });

  it('plays the same on one sandbox as on a new one at every step', async () => {
    const source = `let calls = 0; const mood = Math.random() + Date.now();
      ${agentThat('(tools.memory.trail ??= []).push(++calls, mood, Math.random(), Date.now())')}`;
    let [together, apart] = [NEW_SEAT_STATE, NEW_SEAT_STATE];
    for (let key = 0; key < 3; key++) {
      const fresh = new Sandbox();
      together = (await decide(source, { key, state: together })).state;
      apart = JSON.parse(JSON.stringify((await decideIn(fresh, source, { key, state: apart })).state));
      await fresh.close();
    }
    expect(JSON.parse(together.memory).trail).toHaveLength(12);
    expect(apart).toEqual(together);
  });
});
