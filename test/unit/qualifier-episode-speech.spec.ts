import { playEpisode } from '#libs/game';
import { qualifier } from '#libs/qualifier-game';

it.each([
  ['hello', true],
  ['fuck off', false],
])('in a moderated episode, whether "%s" is heard is %s', async (say, isHeard) => {
  const seen = [];
  const talker = () => {
    const forager = qualifier.policies.forager();
    return {
      decide(view, random) {
        seen.push(JSON.stringify(view));
        return { action: { ...forager.decide(view, random).action, say } };
      },
    };
  };
  const setup = {
    seed: 'speech',
    rulesVersion: 1,
    settings: { isModerated: true },
    seats: 8,
    first: 1,
    count: 1,
  };
  await playEpisode(qualifier, setup, Array.from({ length: 8 }, talker));
  expect(seen.some((view) => view.includes(say))).toBe(isHeard);
});
