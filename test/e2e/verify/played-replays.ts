import { bot, createMatch, remote } from '../poker/driver.js';
import { openTable } from '../qualifier/driver.js';

const amongBots = (policies, terms) => async (arena) =>
  (
    await createMatch(arena, { players: policies.map((policy) => bot(policy)), seed: 'verify', ...terms })
  ).replay();

/** Ways to a real replay, by the kind of match. */
export const POKER = {
  'played to the last chip': amongBots(['random', 'tight', 'call'], { maxHands: 0 }),
  'with rebuys and side pots': amongBots(['random', 'random', 'random', 'minraise', 'call'], {
    maxHands: 25,
    rebuyOnBust: true,
    ante: 3,
  }),
  async 'with raise upon raise'(arena) {
    const match = await createMatch(arena, { players: [remote(), remote()], seed: 'verify', maxHands: 1 });
    for (const [index, amount] of [60, 200, 600].entries())
      await match.act(index % 2, { action: 'raise', amount });
    await match.act(1, { action: 'fold' });
    return match.replay();
  },
  'whose blinds outgrow the stacks': amongBots(['call', 'call'], {
    maxHands: 12,
    rebuyOnBust: true,
    blindIncrease: { everyHands: 1, factor: 3 },
  }),
  'from a scenario': amongBots(['call', 'call'], {
    maxHands: 3,
    scenario: { stacks: [500, 800], button: 1, holeCards: [['As', 'Kd'], null], board: ['Ts', '7h', 'Jh'] },
  }),
  async 'aborted in the middle of a hand'(arena) {
    const match = await createMatch(arena, { players: [remote(), bot('call')], seed: 'verify' });
    await match.play(0, { moves: 10 });
    await match.abort();
    return match.replay();
  },
  async 'abandoned by its only remote seat'(arena) {
    const players = [remote(), bot('minraise')];
    return (await createMatch(arena, { players, seed: 'verify', actionTimeoutSeconds: 0.1 })).replay();
  },
};

export const QUALIFIER = {
  async 'played out'(arena) {
    const [seat] = await openTable(arena, { seed: 'verify' });
    await seat.playOut(({ turn, observation: { legal_actions } }) => ({
      ...legal_actions[(turn * 7) % legal_actions.length],
      say: `Turn ${turn}, and still here.`,
      diary: 'Trying things.',
    }));
    return seat.replay();
  },
  async 'with a forfeit'(arena) {
    const [seat] = await openTable(arena, { seed: 'forfeit', turn_deadline_seconds: 0.05 });
    return seat.replay();
  },
  async aborted(arena) {
    const [seat] = await openTable(arena, { seed: 'aborted' });
    for (const turn of [1, 2, 3]) await seat.act(turn);
    await seat.abort();
    return seat.replay();
  },
};
