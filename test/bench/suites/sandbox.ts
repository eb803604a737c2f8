import { getQuickJS } from 'quickjs-emscripten';
import { DEFAULT_STAKES, Table } from '#libs/holdem';
import { DEFAULT_AGENT_LIMITS, legalMove, NEW_SEAT_STATE, Sandbox } from '#libs/sandbox';
import { ratesSideBySide } from '../measure.js';
import { atLeast, atMost, printTable, whole } from '../report.js';

const RATE_TARGET = 0.34;
const GROWTH_TARGET = 1.1;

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

const sandbox = new Sandbox();
const agentOf = (body) =>
  sandbox.agent(`export function decide(view, tools) {${body}}`, DEFAULT_AGENT_LIMITS, 'bench');

/** A match loop as a worker runs it: one awaited decision at a time, with the agent in both seats. */
async function playMatch(agent, maxHands, beforeDecision) {
  const table = Table.open({
    ...DEFAULT_STAKES,
    names: ['a', 'b'],
    seed: 'bench',
    maxHands,
    resetStacks: true,
  });
  const states = [NEW_SEAT_STATE, NEW_SEAT_STATE];
  let decisions = 0;
  for (; table.status === 'running'; decisions++) {
    const view = table.turnView();
    beforeDecision?.(view);
    const decision = await agent.decide({
      view,
      state: states[view.seat],
      random: table.decisionRandom(),
    });
    const { move, fault } = legalMove(decision, view);
    if (fault || !table.act(view.seat, move).ok) throw new Error(fault?.message ?? 'An illegal move.');
    states[view.seat] = decision.state;
  }
  return decisions;
}

/** The ceiling: one context on this thread, never reset and with no limits, called with each view as JSON. */
async function bareCalls(body, views) {
  const context = (await getQuickJS()).newContext();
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
  const hands = 100;
  const agent = agentOf(body);
  const views = [];
  await playMatch(agent, hands, (view) => views.push(view));
  const rates = await ratesSideBySide({
    bare: await bareCalls(body, views),
    sandboxed: () => playMatch(agent, hands),
  });
  const ratio = rates.sandboxed / rates.bare;
  return {
    agent: name,
    'bare QuickJS calls/s': whole(rates.bare),
    'sandboxed decisions/s': whole(rates.sandboxed),
    'hands/s': whole((rates.sandboxed * hands) / views.length),
    ratio: ratio.toFixed(2),
    target: atLeast(ratio, RATE_TARGET),
  };
}

/** The resident size of the whole process, threads included. The agent folds, so each hand is one decision. */
async function memoryGrowth() {
  const megabytes = [];
  const folder = agentOf('tools.memory.hand = view.handNumber; return { action: "fold" };');
  await playMatch(folder, 100_000, ({ handNumber }) => {
    if (handNumber !== 10_000 && handNumber !== 100_000) return;
    globalThis.gc();
    megabytes.push(process.memoryUsage.rss() / 2 ** 20);
  });
  const growth = megabytes[1] / megabytes[0];
  return {
    'MB at hand 10,000': whole(megabytes[0]),
    'MB at hand 100,000': whole(megabytes[1]),
    ratio: growth.toFixed(2),
    target: atMost(growth, GROWTH_TARGET),
  };
}

const rows = [];
for (const [name, body] of Object.entries(AGENTS)) rows.push(await compareRates(name, body));
console.log(
  'Heads-up hands, one awaited decision at a time, beside one bare QuickJS context that is called with the same',
  'views and has no thread, limits or reset. Memory is the resident size of the process after a collection.\n',
);
printTable(rows);
printTable([await memoryGrowth()]);
await sandbox.close();
