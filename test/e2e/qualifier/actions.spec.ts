import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable } from './driver.js';

const arena = useSharedArena();

describe('an action', () => {
  it('stands once it is accepted, also after its turn', async () => {
    const [first, second] = await openTable(arena, { entrants: 2 });
    expect(await first.act(1)).toMatchObject({ status: 202, body: { turn: 1, accepted: true } });
    const other = { verb: 'wait', diary: 'On second thoughts.' };
    expect(await first.act(1, other)).toMatchObject({ status: 409, body: { code: 'ALREADY_SUBMITTED' } });
    expect(await first.act(1, {})).toMatchObject({ status: 409, body: { code: 'ALREADY_SUBMITTED' } });
    expect(await first.submit([])).toMatchObject({ status: 422, body: { retries_remaining: 0 } });
    await second.act(1, other);
    for (const again of [other, {}]) {
      expect(await first.act(1, again)).toMatchObject({ status: 409, body: { code: 'ALREADY_SUBMITTED' } });
    }
    await first.abort();
    expect(await first.plays()).toMatchObject([{ action: { verb: 'guard' }, diary: GUARD.diary }]);
  });

  it('is refused for a turn that is not open, at no cost in retries', async () => {
    const [seat] = await openTable(arena);
    for (const turn of [0, -1, 2, 2 ** 40]) {
      expect(await seat.act(turn)).toMatchObject({ status: 409, body: { code: 'TURN_NOT_OPEN' } });
    }
    expect((await seat.act(1, {})).body.retries_remaining).toBe(5);
  });

  it('is played once when it is sent many times at once', async () => {
    const [seat] = await openTable(arena);
    const answers = await Promise.all(Array.from({ length: 6 }, () => seat.act(1)));
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 409, 409, 409, 409, 409]);
    expect((await seat.envelope()).turn).toBe(2);
  });

  it('resolves the turn once when eight arrive together', async () => {
    const seats = await openTable(arena, { entrants: 8 });
    for (const turn of [1, 2, 3, 4]) {
      const answers = await Promise.all(
        seats.map((seat) => seat.act(turn, { ...GUARD, diary: `${seat.contestant}@${turn}` })),
      );
      expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(202));
      expect((await seats[0].envelope()).turn).toBe(turn + 1);
    }
    await seats[0].abort();
    const { turns } = await seats[0].replay();
    expect(turns.map(({ plays }) => plays.map(({ diary }) => diary))).toEqual(
      [1, 2, 3, 4].map((turn) => seats.map(({ contestant }) => `${contestant}@${turn}`)),
    );
  });
});

describe('a rejection', () => {
  const withAction = (fields) => ({ body: { turn: 1, action: { ...GUARD, ...fields } } });

  it.each([
    ['no body', {}, 'The body must be a JSON object'],
    ['broken JSON', { raw: '{"turn": 1,' }, 'not valid JSON'],
    ['a list', { body: [] }, 'The body must be a JSON object'],
    ['no turn', { body: { action: GUARD } }, 'turn must be an integer'],
    ['a fractional turn', { body: { turn: 1.5, action: GUARD } }, 'turn must be an integer'],
    ['a huge turn', { body: { turn: 1e30, action: GUARD } }, 'safe integer range'],
    ['no diary', withAction({ diary: undefined }), 'action.diary must be a string'],
    ['args in a list', withAction({ args: [] }), 'action.args must be a JSON object'],
    ['a long speech', withAction({ say: 'a'.repeat(201) }), 'action.say must be at most 200'],
    ['a long diary', withAction({ diary: 'a'.repeat(2001) }), 'action.diary must be at most 2000'],
    ['an unknown field', withAction({ mood: 1 }), 'action has an unknown field'],
    ['a NUL', withAction({ diary: 'a\0' }), 'NUL'],
    ['a lone surrogate', withAction({ say: '\ud800' }), 'lone surrogate'],
    ['deep nesting', { raw: '['.repeat(99) + ']'.repeat(99) }, 'nested'],
  ])('names the flaw in the shape of %s, and leaves the turn open', async (_, request, flaw) => {
    const [seat] = await openTable(arena);
    const { status, body } = await seat.submit(undefined, request);
    expect([status, body]).toEqual([
      422,
      { kind: 'shape', message: expect.stringContaining(flaw), retries_remaining: 5 },
    ]);
    expect((await seat.act(1, { ...GUARD, say: '😀'.repeat(200) })).status).toBe(202);
  });

  it('costs a retry whichever turn to come the malformed body names', async () => {
    const [seat] = await openTable(arena);
    const left = [];
    for (const turn of [0, 2, -1, 99, 1, 2]) left.push((await seat.act(turn, {})).body.retries_remaining);
    expect(left).toEqual([5, 4, 3, 2, 1, 0]);
    expect((await seat.act(2, {})).body.code).toBe('RETRIES_SPENT');
  });

  it("is the kernel's when the shape is good", async () => {
    const [seat] = await openTable(arena);
    const { verbs } = (await arena.get('/v1/verbs')).body;
    const judged = async (fields) => (await seat.act(1, { ...GUARD, ...fields })).body;
    expect(await judged({ verb: 'dance' })).toMatchObject({
      kind: 'rule',
      rule: 'unknown_verb',
      known_verbs: verbs,
    });
    expect(await judged({ verb: 'move', args: { direction: 'up' } })).toMatchObject({
      kind: 'rule',
      rule: 'bad_args',
    });
    expect(await judged({ verb: 'eat' })).toEqual({
      kind: 'rule',
      rule: 'not_carried',
      message: expect.any(String),
      retries_remaining: 3,
    });
  });

  it("keeps the door's error body for a wrong media type and a huge body", async () => {
    const [seat] = await openTable(arena);
    const asText = await seat.act(1, GUARD, { headers: { 'content-type': 'text/plain' } });
    expect(asText).toMatchObject({ status: 415, body: { code: 'UNSUPPORTED_MEDIA_TYPE' } });
    const huge = await seat.act(1, { ...GUARD, memory_note: 'a'.repeat(2 ** 20) });
    expect(huge).toMatchObject({ status: 413, body: { code: 'BODY_TOO_LARGE' } });
  });

  it('comes six times at most; then the seat is shut out, waits, and is told why', async () => {
    const [seat] = await openTable(arena);
    const eat = { ...GUARD, verb: 'eat' };
    const left = [];
    for (const action of [{}, eat, {}, eat, {}, eat])
      left.push((await seat.act(1, action)).body.retries_remaining);
    expect(left).toEqual([5, 4, 3, 2, 1, 0]);
    for (const { status, body, headers } of [await seat.act(1), await seat.act(1, {})]) {
      expect([status, body.code, headers.get('ratelimit-remaining')]).toEqual([429, 'RETRIES_SPENT', '0']);
      expect(Number(headers.get('retry-after'))).toBeGreaterThan(500);
    }

    await seat.closeTurnIn(0);
    expect((await seat.reach(2)).last_action_result).toMatchObject({ kind: 'rule', rule: 'not_carried' });
    expect((await seat.act(2, eat)).body.retries_remaining).toBe(5);
    await seat.act(2);
    expect(await seat.envelope()).not.toHaveProperty('last_action_result');
    await seat.abort();
    expect(await seat.plays()).toMatchObject([{ action: { verb: 'wait' }, missed: true }, { missed: false }]);
  });

  it('repeats nothing that was sent, and neither does the log', async () => {
    const MARK = 'zq7marker';
    const actions = [
      { ...GUARD, verb: MARK },
      { ...GUARD, [MARK]: MARK },
      { ...GUARD, args: { [MARK]: MARK } },
      { ...GUARD, args: MARK },
      { ...GUARD, verb: 'move', args: { direction: MARK } },
      { ...GUARD, verb: 'give', args: { target: MARK, item: MARK } },
      { ...GUARD, say: MARK.repeat(30), diary: MARK.repeat(300), memory_note: [MARK] },
      { verb: 'eat', say: MARK, diary: MARK, memory_note: MARK },
      MARK,
    ];
    const requests = [
      ...actions.map((action) => ({ body: { turn: 1, action } })),
      { body: { turn: MARK, action: GUARD, [MARK]: 1 } },
      { raw: MARK },
      { raw: `{"${MARK}": ${MARK}}` },
      { raw: '{}', headers: { 'content-type': `text/${MARK}` } },
    ];
    const seats = await openTable(arena, { entrants: 4, agent_label: MARK, seed: MARK });
    const { key } = seats[0].agent;
    const answers = await Promise.all([
      ...requests.map((request, index) => seats[index % 4].submit(undefined, request)),
      ...[{ [MARK]: 1 }, { agent_label: MARK.repeat(9) }, { webhook_url: MARK }].map((body) =>
        arena.post('/v1/matches', body, { key }),
      ),
      arena.post('/api/qualifier/tables', { agents: [MARK] }, { key }),
      arena.get(`/v1/matches/${MARK}/turn`, { key }),
      seats[0].poll({ wait: MARK }),
    ]);
    expect(
      answers.filter(({ status, text }) => status < 400 || status === 429 || text.includes(MARK)),
    ).toEqual([]);

    expect((await seats[0].act(1, { ...GUARD, say: MARK, diary: MARK, memory_note: MARK })).status).toBe(202);
    await seats[0].abort();
    expect(arena.logs()).toContain('/v1/matches/:matchId/actions');
    expect(arena.logs()).not.toContain(MARK);
  });
});
