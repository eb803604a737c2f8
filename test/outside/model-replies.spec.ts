import { moveForm } from '#libs/holdem-prompts';
import { askForAnswer, ModelClient, profileOfModel } from '#libs/models';
import { viewAfter } from '../../libs/holdem-prompts/test/spots.js';
import { useModelProvider } from '../harness/model-provider.js';
import { readOutsideLines } from './material.js';

const provider = useModelProvider();
const view = viewAfter('raise 60', { startingStack: 5000 });

/** This line expects a call, but has lost the content that said so: only its reasoning, about a fold, is left. */
const LOST_CONTENT = { 'reasoning_content apart': '{"action":"call"}' };

const lines = readOutsideLines('data/model-replies.jsonl');
const asGiven = lines
  .filter(({ kind }) => kind in LOST_CONTENT)
  .map((line) => ({ ...line, kind: 'reasoning alone', right: ['ask-again'] }));

it.each([...lines, ...asGiven])('$kind', async ({ kind, message, finishReason, right }) => {
  const choice = { message: { content: LOST_CONTENT[kind], ...message }, finish_reason: finishReason };
  provider.answer = () => ({ status: 200, raw: JSON.stringify({ choices: [choice] }) });
  const [client, profile] = [new ModelClient(), profileOfModel('test-model', provider.settings())];
  const asked = await askForAnswer(
    (prompt) => client.call(profile, prompt),
    { user: 'Move.' },
    moveForm(view),
  );
  expect(right).toContainEqual(asked.calls.length > 1 ? 'ask-again' : asked.answer);
});
