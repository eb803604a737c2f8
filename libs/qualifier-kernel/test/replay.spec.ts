import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { frameSchema, replayMatch, RULES_VERSION } from '#libs/qualifier-kernel';
import { playthrough } from './playthrough.js';
import { attack, wait } from './scene.js';
import { playMatch } from './simulation.js';

describe('a replay', () => {
  const { states, turns } = playMatch('replayed');

  it('reaches the same end from the seed and the plays, with a frame for the opening and each turn', () => {
    const { match, frames } = replayMatch('replayed', JSON.parse(JSON.stringify(turns)));
    expect(match).toEqual(states.at(-1));
    expect(frames.map((frame) => frameSchema.parse(frame).turn)).toEqual([...states.keys()]);
  });

  it.each([
    ['an illegal action', [[{ contestant: 1, action: attack(2) }]], 1, /Contestant 1 broke a rule/],
    [
      'a second play by one contestant',
      [[...turns[0], { contestant: 3, action: wait }]],
      1,
      /Contestant 3 had no turn/,
    ],
    ['a turn after the end', [...turns, []], turns.length + 1, /already over/],
  ])('names the turn of %s', (_, recorded, turn, problem) => {
    expect(replayMatch('replayed', recorded)).toEqual({
      ok: false,
      turn,
      problem: expect.stringMatching(problem),
    });
  });

  it('of the recorded playthrough has not changed under this rules version', () => {
    const recorded = readFileSync(join(__dirname, `playthrough-v${RULES_VERSION}.txt`), 'utf8');
    expect(playthrough('playthrough')).toBe(recorded.replaceAll('\r\n', '\n'));
  });
});
