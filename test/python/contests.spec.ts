import { createHash } from 'node:crypto';
import { FOLDER, Organiser } from '../e2e/contests/driver.js';
import { useSharedArena } from '../harness/use-arena.js';

const arena = useSharedArena();

test('a bot that lasts for a short trial, and not for an episode, fails its trial', async () => {
  const contest = await Organiser.open(arena, { size: 250, clock: { startMs: 500, incrementMs: 1 } });
  const [ada] = await contest.enrol('name\nAda');
  // It folds at once, so it has at most 20 decisions in a short trial's episode, and 125 or more in a whole one.
  const source = `import time
def decide(view):
    until = time.process_time() + 0.01
    while time.process_time() < until: pass
    return {"action": "fold"}
`;
  const { body } = await ada.submit({ source, language: 'python' });
  expect(body).toMatchObject({ status: 'failed', failure: { kind: 'timeout' }, stages: [{ size: 250 }] });
  expect(body.sha256).toBe(createHash('sha256').update(source).digest('hex'));
});

test("one entrant's many slow submissions do not hold up another's trial", async () => {
  const contest = await Organiser.open(arena);
  const [ada, ben] = await contest.enrol('name\nAda\nBen');
  const slow = { source: 'import time\ntime.sleep(4)\ndef decide(view): return {}', language: 'python' };
  for (let sent = 0; sent < 20; sent++) await ada.submit(slow, { query: { wait: 0 } });

  expect((await ben.submit(FOLDER)).body.status).toBe('passed');
  const { submissions } = (await ada.send('GET', '/entry')).body;
  expect(submissions.filter(({ status }) => status === 'trying').length).toBeGreaterThan(10);
  await contest.send('DELETE');
});
