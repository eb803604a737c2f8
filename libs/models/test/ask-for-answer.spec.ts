import fc from 'fast-check';
import { askForAnswer, readAnswer } from '../index.js';

/** A game with nested answers and no moves in words. */
const FORM = {
  schema: { type: 'object' },
  keys: ['query', 'answers'],
  read: ({ query, answers }) =>
    (query ?? answers) && !(query && answers)
      ? { ok: true, answer: query ? { query } : { answers } }
      : { ok: false, unusable: { code: 'both', message: 'Give one.' } },
};

const whole = (text) => ({ reply: { text, finishReason: 'stop' }, failure: null });
const cutOff = (text, finishReason = 'length') => ({ reply: { text, finishReason }, failure: null });
const QUERY = '{"query":[1,-2]}';

async function askWith(...calls) {
  const prompts = [];
  const makeCall = async (prompt) => calls[prompts.push(prompt) - 1];
  return { ...(await askForAnswer(makeCall, { system: 'Rules.', user: 'View.' }, FORM)), prompts };
}

describe('asking for an answer', () => {
  it('says what was wrong, and counts the reply that was mended', async () => {
    const asked = await askWith(whole(`${QUERY}\n{"answers":[[3]]}`), whole(QUERY));
    expect(asked).toMatchObject({ outcome: 'answered', answer: { query: [1, -2] }, unusableReplies: 1 });
    expect(asked.calls).toHaveLength(2);
    expect(asked.prompts).toEqual([
      { system: 'Rules.', user: 'View.', schema: FORM.schema },
      {
        system: 'Rules.',
        user: expect.stringMatching(/^View.\n\n.*more than one move/),
        schema: FORM.schema,
      },
    ]);
  });

  it('blames the model for two unusable replies, and not for one that was cut off', async () => {
    expect(await askWith(whole(''), cutOff(QUERY), whole('No idea.'))).toMatchObject({
      outcome: 'unusable',
      unusable: { code: 'no-answer' },
      unusableReplies: 2,
    });
  });

  it.each(['length', 'content-filter', 'other'])(
    'reads no reply that ends by %s, and fails at the third',
    async (end) => {
      expect(await askWith(...Array(3).fill(cutOff(QUERY, end)))).toMatchObject({
        outcome: 'failed',
        failure: { kind: 'cut-off', isTemporary: false },
        unusableReplies: 0,
      });
    },
  );

  it("hands on a provider's failure", async () => {
    const failure = { kind: 'rate-limit' };
    expect(await askWith(whole(''), { reply: null, failure })).toMatchObject({ outcome: 'failed', failure });
  });
});

it('any JSON is read back as it was written, whatever its strings hold', () => {
  const text = fc.oneof(
    fc.string(),
    fc.constantFrom('</think>', '<think>', '{"query":[9]}', '“ # \\}', '\uE000'),
  );
  const rows = fc.array(
    fc.array(fc.oneof(fc.integer(), text, fc.record({ at: text }, { noNullPrototype: true }))),
  );
  fc.assert(
    fc.property(rows, text, fc.constantFrom(0, 2), (answers, diary, indent) => {
      const reply = JSON.stringify({ diary, answers }, null, indent);
      expect(readAnswer(reply, FORM)).toEqual({ ok: true, answer: { answers } });
    }),
    { seed: 1, numRuns: 500 },
  );
});
