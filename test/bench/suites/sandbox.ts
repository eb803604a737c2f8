import build from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { replayEpisode } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { HANDS_PER_EPISODE, playPokerEpisode } from '../load/poker-episode.js';
import { ratesSideBySide } from '../measure.js';
import { atLeast, printTable, whole } from '../report.js';
import { sized } from '../size.js';

/** Three times the 0.41 of a sandbox that crossed to a thread and restored its heap for every decision. */
const RATE_TARGET = 1.23;

const PLAY = `
  const find = (name) => view.legalActions.find(({ action }) => action === name);
  const strong = view.holeCards.some((card) => 'AKQ'.includes(card[0]));
  const raise = find('bet') ?? find('raise');
  if (raise && strong && Math.random() < 0.3) return { action: raise.action, amount: raise.min };
  if (find('check')) return { action: 'check' };
  return { action: strong || find('call').amount <= view.pot / 3 ? 'call' : 'fold' };`;

const AGENTS = {
  small: PLAY,
  'small, reads the last hand and keeps memory': `
    tools.memory.showdowns = (tools.memory.showdowns ?? 0) + (view.lastHand?.showdown ? 1 : 0); ${PLAY}`,
};

/** One context on this thread, never reset and with no limits, called with each view as JSON. */
async function bareCalls(body, views) {
  const context = (await newQuickJSWASMModuleFromVariant(build)).newContext();
  const source = `const tools = { memory: {} }; function decide(view, tools) {${body}}
    (text) => JSON.stringify(decide(JSON.parse(text), tools))`;
  const call = context.evalCode(source).unwrap();
  return () => {
    for (const view of views) {
      const text = context.newString(JSON.stringify(view));
      const answer = context.callFunction(call, context.undefined, text).unwrap();
      JSON.parse(context.getString(answer));
      answer.dispose();
      text.dispose();
    }
    return views.length;
  };
}

async function compareRates(name, body) {
  const spec = { source: `export function decide(view, tools) {${body}}` };
  const { setup, record } = await playPokerEpisode(spec);
  const views = [];
  replayEpisode(poker, setup, record, ({ view }) => views.push(view));
  const rates = await ratesSideBySide(
    { bare: await bareCalls(body, views), episode: async () => (await playPokerEpisode(spec)).decisions },
    { rounds: sized(7) },
  );
  const ratio = rates.episode / rates.bare;
  return {
    agent: name,
    'bare QuickJS calls/s': whole(rates.bare),
    'decisions/s in an episode': whole(rates.episode),
    'hands/s': whole((rates.episode * HANDS_PER_EPISODE) / views.length),
    ratio: ratio.toFixed(2),
    target: atLeast(ratio, RATE_TARGET),
  };
}

const rows = [];
for (const [name, body] of Object.entries(AGENTS)) rows.push(await compareRates(name, body));
console.log(
  'Heads-up episodes with the agent in both seats, beside one bare QuickJS context that is given the same views',
  'as JSON and has no rules, limits or reset.\n',
);
printTable(rows);
