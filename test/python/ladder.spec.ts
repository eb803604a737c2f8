import { verifyReplay } from '../../src/cli/verify/verify-replay.js';
import { Climber } from '../e2e/ladder/driver.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ apis: 1, settings: { LADDER_MATCHES_PER_VERSION: '2' } });

const MAIN = 'from plan import ANSWERS\n\ndef decide(view, tools):\n    return ANSWERS[view["game"]]\n';
const PLAN = 'ANSWERS = {"poker": {"action": "allin"}, "qualifier": {"verb": "guard"}}\n';

async function uploading(game, body) {
  const climber = (await Climber.register(arena)).on(game);
  expect((await climber.call('POST', 'versions', { body })).body).toMatchObject({ version: 1 });
  return climber;
}

describe.each(['poker', 'qualifier'])('Python on the %s ladder', (game) => {
  it('plays until it is settled, in matches that verify', async () => {
    const climber = await uploading(game, { files: { 'main.py': MAIN, 'plan.py': PLAN } });
    expect(await climber.reaches('settled')).toMatchObject({ matches: 2, lastPause: null });
    expect(await climber.entries()).toMatchObject([{ version: 1, matches: 2 }]);
    expect(verifyReplay(await climber.replay())).toContainEqual(['Seed hash', expect.any(String)]);
  });

  it('is paused when it fails, with a traceback for its author alone', async () => {
    const source = 'def decide(view, tools):\n    raise ValueError("no idea")\n';
    const climber = await uploading(game, { source, language: 'python' });
    const [path] = (await climber.reaches('paused')).lastPause.message.match(/\/api\/[^,]+/);
    expect((await arena.get(path, { key: climber.agent.key })).text).toMatch(
      /"traceback":".*main\.py.*line 2/,
    );
    expect((await arena.get(path, { key: (await arena.register()).key })).text).not.toContain('no idea');
    expect(JSON.stringify(await climber.replay())).not.toContain('no idea');
  });
});
