import fc from 'fast-check';
import { Table, VERBS } from '#libs/holdem';
import { readReply } from '../index.js';
import { playAtRandom, tableOf, viewAfter } from './spots.js';

const facingRaise = viewAfter('raise 60', { startingStack: 5000 });

describe("a model's reply", () => {
  it.each(
    [
      '{"action":"raise","amount":1200}',
      '\uFEFF```json\r\n{\r\n  "action": "raise",\r\n  "amount": 1200\r\n}\r\n```',
      'With {AK, QQ+} I "must raise:\n{"action":"raise","amount":1200}\nGood luck {all}!',
      'I could {"action":"fold"}, but better is {"action":"raise","amount":1200}',
      '<think>{"action":"fold"}?</think>{"action":"raise","amount":1200}',
      'maybe {"action":"fold"}</think>\nraise 1200',
      '{"why":"not {\\"action\\":\\"fold\\"} }","action":"raise","amount":1200,"else":{"action":"call"}}',
      '{"decision":{"action":"raise","amount":1200}}',
      '[{"Action":"RAISE","Amount":"1,200"}]',
      '{"action":"bet","amount":1199.6}',
      "{'action': 'raise', 'amount': 1200,}",
      '{ amount: 1200, action: "raise" // for value\n}',
      '{“action”: “raise”, “amount”: 1200}',
      'The pot is small.\n\n**Action: Raise to 1,200**',
      `${'Thinking. '.repeat(50_000)}{"action":"raise","amount":1200}`,
    ].map((reply) => [reply.slice(0, 70), reply]),
  )('is read as a raise from %j', (_, reply) => {
    expect(readReply(reply, facingRaise)).toEqual({ ok: true, move: { action: 'raise', amount: 1200 } });
  });

  it.each([
    ['{"action":"All-In"}', facingRaise, 'allin'],
    ['{"action":"call","amount":9}', facingRaise, 'call'],
    ['I fold.', facingRaise, 'fold'],
    ['{"action":"call"}', viewAfter('call'), 'check'],
    ['{"action":"allin"}', viewAfter('allin', { scenario: { stacks: [100, 1000] } }), 'call'],
  ])('%s means what it can only mean', (reply, view, action) => {
    expect(readReply(reply, view)).toEqual({ ok: true, move: { action } });
  });

  it.each([
    ['', 'no-action'],
    ['I would not fold here, nor call.', 'no-action'],
    ['{"action":"raise","amount":12', 'no-action'],
    ['<think>so {"action":"call"} or', 'no-action'],
    ['{"action":null}', 'no-action'],
    ['{"action":"limp"}', 'unknown-action'],
    ['{"action":"check"}', 'illegal-action'],
    ['{"action":"raise"}', 'bad-amount'],
    ['{"action":"raise","amount":99}', 'bad-amount'],
    ['{"action":"raise","amount":5001}', 'bad-amount'],
    ['{"action":"raise","amount":"pot"}', 'bad-amount'],
    ['{"action":"raise","amount":120 * 3}', 'bad-amount'],
  ])('is unusable when it is %j: %s', (reply, code) => {
    expect(readReply(reply, facingRaise)).toMatchObject({ ok: false, unusable: { code } });
  });

  it.each(['{', '{"', '{\\"', '"{', '{}', '{ ', '<think>', ' '])(
    'is unusable when it is a flood of %j',
    (piece) => {
      expect(readReply(piece.repeat(200_000), facingRaise).ok).toBe(false);
    },
  );

  it('is found after any prose', () => {
    fc.assert(
      fc.property(fc.string(), (prose) => {
        expect(readReply(`${prose}\n{"action":"call"}`, facingRaise).move).toEqual({ action: 'call' });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('never becomes a move that the rules refuse', () => {
    const scenario = { stacks: [25, 70, 300, 1000] };
    const table = tableOf(4, { scenario, startingStack: 110, maxHands: 40, rebuyOnBust: true });
    const accepted = [];
    playAtRandom(table, () => {
      for (const stated of VERBS.flatMap((action) => [1, 40, 110].map((amount) => ({ action, amount })))) {
        const { move } = readReply(JSON.stringify(stated), table.turnView());
        if (move) accepted.push(Table.restore(table.config, table.snapshot()).act(table.toAct, move).ok);
      }
    });
    expect(new Set(accepted)).toEqual(new Set([true]));
  });
});
