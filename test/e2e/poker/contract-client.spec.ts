import { useSharedArena } from '../../harness/use-arena.js';
import { agentThat } from '../poker-sandbox/driver.js';
import { bot, checkOrCall, createMatch, remote } from './driver.js';

// What a client does whose author has read the published contract and nothing else.

const arena = useSharedArena();

describe('the timeline, asked for with no parameter', () => {
  it('has every hand, just as its pages do', async () => {
    const match = await createMatch(arena, {
      players: [bot('call'), bot('call')],
      maxHands: 120,
      startingStack: 1e5,
    });
    await match.ended();
    const { body } = await arena.get(`${match.path}/timeline`);
    expect(body.frames.at(-1)).toMatchObject({ handNumber: 120, event: { type: 'result' } });
    expect(body.frames).toEqual(await match.frames({ limit: 1000 }));
    expect(body).toMatchObject({ status: 'finished', handsPlayed: 120, hasMore: false });
    expect((await arena.get(`${match.path}/timeline?cursor=1.0`)).body.frames).toHaveLength(200);
  });

  it('says where a live match goes on, also before its first deal', async () => {
    const match = await createMatch(arena, { players: [remote(), remote()] });
    const { nextCursor: cursor } = (await arena.get(`${match.path}/timeline`)).body;
    await match.act(0, { action: 'call' });
    expect(await match.frames({ cursor })).toMatchObject([{ event: { action: 'call' } }]);

    const invited = { name: 'late', agentId: (await arena.register()).id };
    const { path } = await createMatch(arena, { players: [remote(), invited] });
    expect((await arena.get(`${path}/timeline?wait=0.1`)).body).toMatchObject({
      frames: [],
      nextCursor: '1.0',
    });
  });
});

describe('a sandboxed match that does not run by itself', () => {
  const players = [{ name: 'code', source: agentThat('console.log(view.handNumber)') }, bot('call')];

  it("takes each seat's action with its key, between steps that the arena plays", async () => {
    const match = await createMatch(arena, { players, autoRun: false, maxHands: 2 });
    expect((await arena.post(`${match.path}/act`, { seat: 0, action: 'fold' })).status).toBe(401);
    expect((await match.act(0, { action: 'raise', amount: 60 })).status).toBe(200);
    expect((await match.act(1, { action: 'fold' })).status).toBe(200);
    expect((await match.auto(1)).body.toAct).toBe(0);
    expect((await match.act(0, checkOrCall(await match.view(0)))).status).toBe(200);
    expect((await match.auto()).body.status).toBe('finished');

    expect((await match.replay()).hands[0].actions).toMatchObject([
      { action: 'raise', amount: 60 },
      { action: 'fold' },
    ]);
    expect((await match.logs(0)).logs.map(({ text }) => text)).toEqual(['2', '2', '2']);
  });

  it('can be played to its end by hand', async () => {
    const match = await createMatch(arena, { players, autoRun: false, maxHands: 1 });
    expect((await match.act(0, { action: 'fold' })).body.status).toBe('finished');
    expect((await match.read()).standings.map(({ net }) => net)).toEqual([-10, 10]);
  });
});
