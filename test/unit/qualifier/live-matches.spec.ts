import { randomUUID } from 'node:crypto';
import { setImmediate as endOfTick } from 'node:timers/promises';
import { LiveMatches } from '../../../src/games/qualifier-door/matches/live-matches.js';

const id = randomUUID();

/** Each statement that the matches send is answered with its own number, a little later. */
function countingMatches() {
  let statements = 0;
  async function first() {
    const version = ++statements;
    await endOfTick();
    await endOfTick();
    return { version, match: { id, statement: version } };
  }
  return new LiveMatches({ first }, undefined);
}

describe('a match that many want at once', () => {
  it('is read once for those who ask together, and afresh for one who asks later', async () => {
    const matches = countingMatches();
    const together = Array.from({ length: 8 }, () => matches.read(id));
    await endOfTick();
    const read = await Promise.all([...together, matches.read(id)]);
    expect(read.map(({ statement }) => statement)).toEqual([...Array(8).fill(1), 2]);
  });

  it("does not keep one caller's change behind another's flood", async () => {
    const matches = countingMatches();
    const served = [];
    const change = (caller) => matches.change(id, caller, () => ({})).then(() => served.push(caller));
    await Promise.all([...Array(50).fill('flood'), 'honest'].map(change));
    expect([served.indexOf('honest'), served.length]).toEqual([1, 51]);
  });

  it('fails only the change that throws, wherever it stands among those that wait together', async () => {
    const matches = countingMatches();
    const good = () => ({});
    const bad = () => Promise.reject(new Error('A bad change.'));
    const outcomes = await Promise.allSettled(
      [good, bad, good, bad, good].map((decide, caller) => matches.change(id, `${caller}`, decide)),
    );
    expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([true, false, true, false, true]);
  });
});
