import fc from 'fast-check';
import { Table, VERBS } from '#libs/holdem';
import { readAnswer } from '#libs/models';
import { moveForm } from '../index.js';
import { playAtRandom, tableOf, viewAfter } from './spots.js';

const facingRaise = viewAfter('raise 60', { startingStack: 5000 });
const read = (reply, view = facingRaise) => readAnswer(reply, moveForm(view));

const RAISE = '{"action":"raise","amount":1200}';
const ALL_IN = '{"action":"allin"}';

describe("a model's reply", () => {
  it.each(
    [
      RAISE,
      '\uFEFF```json\r\n{\r\n  "action": "raise",\r\n  "amount": 1200\r\n}\r\n```',
      `With {AK, QQ+} I "must raise:\n${RAISE}\nGood luck {all}!`,
      `Folding is too tight, and I would not just call.\n\n${RAISE}`,
      `Options:\n1. Fold\n2. Call\n3. Raise\n\nSince he can't have much, my move is: ${RAISE}`,
      `I will raise.\n${RAISE}\nA raise builds the pot.`,
      `${RAISE}\n\nFinal answer: ${RAISE}`,
      `Here is the JSON:\n\`\`\`\n${RAISE}\n\`\`\``,
      `<think>{"action":"fold"}?</think>${RAISE}`,
      `<|channel|>analysis<|message|>Or ${ALL_IN}<|end|><|start|>assistant<|channel|>final<|message|>${RAISE}`,
      'maybe {"action":"fold"}</think>\nraise 1200',
      '{"why":"not {\\"action\\":\\"fold\\"} }","action":"raise","amount":1200,"else":{"action":"call"}}',
      `{"decision":${RAISE}}`,
      '{"move":"raise","amount":1200}',
      '[{"Action":"RAISE","Amount":"1,200"}]',
      '{"action":"bet","amount":1199.6}',
      "{'action': 'raise', 'amount': 1200,}",
      '{ amount: 1200, action: "raise" // for value\n}',
      '{“action”: “raise”, “amount”: 1200}',
      'The pot is small.\n\n**Action: Raise to 1,200**',
      '### Final Answer\n\nRaise to 1200 chips',
      '<answer>raise 1200</answer>',
      'Decision: raise to 1200 because I am ahead.',
      `${'Thinking. '.repeat(5000)}${RAISE}`,
    ].map((reply) => [reply.slice(0, 70), reply]),
  )('is read as a raise from %j', (_, reply) => {
    expect(read(reply)).toEqual({ ok: true, answer: { action: 'raise', amount: 1200 } });
  });

  it.each([
    ['{"action":"All-In"}', facingRaise, 'allin'],
    ['{"action":"call","amount":9}', facingRaise, 'call'],
    ['I fold.', facingRaise, 'fold'],
    ['Seven-two is weak. The best move is to fold.', facingRaise, 'fold'],
    ['It is not strong, so I would play:\n{"action":"call"}', facingRaise, 'call'],
    ['He made a raise to 60. I call.', facingRaise, 'call'],
    ['{"action":"call"}', viewAfter('call'), 'check'],
    [ALL_IN, viewAfter('allin', { scenario: { stacks: [100, 1000] } }), 'call'],
  ])('%s means what it can only mean', (reply, view, action) => {
    expect(read(reply, view)).toEqual({ ok: true, answer: { action } });
  });

  it.each([
    `I considered ${ALL_IN} but it is too loose. Final Answer: fold`,
    `I considered ${ALL_IN} but it is too loose, so I am out.`,
    `${ALL_IN} would be a blunder.`,
    `${ALL_IN}?`,
    `${ALL_IN} because I have outs, but it is too loose so I fold.`,
    'I go all-in since I have outs, but no, I fold.',
    `${ALL_IN}\nThat would be a bad idea.`,
    `${ALL_IN}\nOnly I won't do that.`,
    `I would never play ${ALL_IN}`,
    `Do not send this:\n\`\`\`json\n${ALL_IN}\n\`\`\``,
    `I fold. A maniac plays\n${ALL_IN}`,
    `${ALL_IN}\nNo, that is reckless.`,
    `${ALL_IN}\nThat loses to every pair. Folding is right.`,
    `${ALL_IN}\nFinal answer: I give it a miss`,
    `${ALL_IN}\n{"action":"fold"`,
    `${ALL_IN}\n<think>Or rather`,
    `${RAISE}\nLet me make it 300.`,
    `${RAISE}\n{"action":"raise","amount":300}`,
    `{"rejected":${ALL_IN},"plan":"get out"}`,
    '{"action":"allin","final_action":"fold"}',
    '{"action":"fold","action":"allin"}',
    `- ${ALL_IN}`,
    `Folding is best here. Or this: ${ALL_IN}`,
    `The hand is weak. Otherwise: ${ALL_IN}`,
    `I am folding. Going\n${ALL_IN}`,
    'What will he do?\nAll-in.\nThat is what I fear.',
    'Should I go all-in?',
    'If he is bluffing, I call.',
    'Answer: call or fold',
    'Fold\nCall',
  ])('is asked for again when it is %j', (reply) => {
    expect(read(reply).unusable?.code).toMatch(/^(no-answer|several-answers)$/);
  });

  it.each([
    ['', 'no-answer'],
    ['I would not fold here, nor call.', 'no-answer'],
    ['{"action":"raise","amount":12', 'no-answer'],
    ['{"action":"raise","amount":1,200}', 'no-answer'],
    ['<think>so {"action":"call"} or', 'no-answer'],
    ['{"action":null}', 'unknown-action'],
    ['{"action":"limp"}', 'unknown-action'],
    ['{"action":"raise_by","amount":120}', 'unknown-action'],
    ['{"action":"check"}', 'illegal-action'],
    ['{"action":"raise"}', 'bad-amount'],
    ['{"action":"raise","amount":99}', 'bad-amount'],
    ['{"action":"raise","amount":5001}', 'bad-amount'],
    ['{"action":"raise","amount":"pot"}', 'bad-amount'],
    ['{"action":"raise","amount":120 * 3}', 'bad-amount'],
    ['{"action":"raise","amount":150,"units":"big blinds"}', 'bad-amount'],
  ])('is unusable when it is %j: %s', (reply, code) => {
    const message = expect.stringContaining(
      'You may: fold; call; raise with an amount from 100 to 5000; allin.',
    );
    expect(read(reply)).toEqual({ ok: false, unusable: { code, message } });
  });

  it.each(['{', '{"', '{\\"', '"{', '{}', '{ ', '{a:', '{a:[', '<think>', ' ', '\n', '. ', '!', '1,', '\\'])(
    'is unusable when it is a flood of %j',
    (piece) => {
      expect(read(piece.repeat(50_000)).ok).toBe(false);
    },
  );

  it('never becomes a move that the rules refuse', () => {
    const scenario = { stacks: [25, 70, 300, 1000] };
    const table = tableOf(4, { scenario, startingStack: 110, maxHands: 40, rebuyOnBust: true });
    const accepted = [];
    playAtRandom(table, () => {
      for (const stated of VERBS.flatMap((action) => [1, 40, 110].map((amount) => ({ action, amount })))) {
        const { answer } = read(JSON.stringify(stated), table.turnView());
        if (answer) accepted.push(Table.restore(table.config, table.snapshot()).act(table.toAct, answer).ok);
      }
    });
    expect(new Set(accepted)).toEqual(new Set([true]));
  });
});

describe('a reply that is put together at random', () => {
  const MOVES = [
    { action: 'fold' },
    { action: 'call' },
    { action: 'allin' },
    { action: 'raise', amount: 180 },
  ];
  const json = (move) => JSON.stringify(move);
  const words = ({ action, amount }) => (amount ? `raise to ${amount}` : action);
  const twoMoves = fc.shuffledSubarray(MOVES, { minLength: 2, maxLength: 2 });
  const filler = fc.constantFrom('', 'The pot is 80.', 'His range is {22+, A2s+}.', 'He said "nice hand".');
  const gap = fc.constantFrom('\n', '\n\n', '\r\n');
  const clearly = fc.constantFrom(
    json,
    (move) => JSON.stringify(move, null, 2).replaceAll('"', "'"),
    (move) => `\`\`\`json\n${json(move)}\n\`\`\``,
    (move) => `**Final Answer:** ${words(move)}`,
    (move) => `<answer>${json(move)}</answer>`,
    (move) => `I ${words(move)}.`,
  );
  const inThought = fc.constantFrom(
    () => '',
    (move) => `<think>${json(move)}</think>`,
    (move) => `Final answer: ${words(move)}</think>`,
    (move) => `[THINK]I ${words(move)}.[/THINK]`,
  );
  const inPassing = fc.constantFrom(
    (move) => `I considered ${json(move)} for a while.`,
    (move) => `${json(move)} is tempting.`,
    (move) => `One option is ${json(move)}`,
    (move) => `For example:\n${json(move)}`,
    (move) => `The last action was ${json({ seat: 0, ...move })}.`,
    (move) => json({ rejected: move }),
    (move) => json(move).slice(0, -1),
  );
  const check = (property) => fc.assert(property, { seed: 11, numRuns: 500 });

  it('is read when it gives one move, whatever it thought before', () => {
    check(
      fc.property(
        twoMoves,
        inThought,
        filler,
        clearly,
        filler,
        gap,
        ([move, other], think, before, say, after, by) => {
          expect(read([think(other), before, say(move), after].join(by))).toEqual({ ok: true, answer: move });
        },
      ),
    );
  });

  it('is not read when it states two moves, in any order or manner', () => {
    check(
      fc.property(
        twoMoves,
        clearly,
        fc.oneof(clearly, inPassing),
        filler,
        gap,
        fc.boolean(),
        (moves, a, b, c, by, flip) => {
          const parts = [a(moves[0]), c, b(moves[1])];
          expect(read((flip ? parts.reverse() : parts).join(by)).ok).toBe(false);
        },
      ),
    );
  });

  it('is not read when it only mentions a move', () => {
    check(
      fc.property(twoMoves, filler, inPassing, filler, gap, ([move], before, mention, after, by) => {
        expect(read([before, mention(move), after].join(by)).ok).toBe(false);
      }),
    );
  });
});
