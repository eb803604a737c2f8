import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '#libs/seeded-random';
import { bot, createMatch, leaderboardEntry, remote, rosterEntry } from '../e2e/poker/driver.js';
import { eventually } from '../harness/processes.js';

const COUNTING_AGENT = `export function decide({ legalActions }, { memory }) {
  memory.decisions = (memory.decisions ?? 0) + 1;
  const { action, min } = legalActions[memory.decisions % Math.min(3, legalActions.length)];
  return { action, amount: min };
}`;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Remote seats that note every move they make, and matches that workers play by themselves. */
export class PokerPlay {
  private readonly played = [];
  private readonly autoRun = [];

  constructor(
    private readonly arena,
    private readonly round,
  ) {}

  get acknowledged() {
    return sum(this.played.map(({ moves }) => moves.length));
  }

  async play() {
    await Promise.all([
      this.playRemotely(bot('tight', 'Inline')),
      this.playRemotely(bot('equity', 'On a worker')),
      this.playRemotely({ name: 'Sandboxed', source: COUNTING_AGENT }),
      this.runByItself([bot('random', 'Dice'), bot('call', 'Station')], 3000),
      this.runByItself([{ name: 'Sandboxed', source: COUNTING_AGENT }, bot('call', 'Station')], 60),
    ]);
  }

  async verify() {
    for (const { match, moves } of this.played) {
      const { hands } = await match.replay();
      const stored = hands.flatMap(({ handNumber, actions }) =>
        actions.filter(({ seat }) => seat === 0).map(({ action }) => `${handNumber} ${action}`),
      );
      expect(stored).toEqual(moves);
    }
    const ends = await Promise.all([...this.played, ...this.autoRun].map(({ match }) => match.ended()));
    for (const { status, standings } of ends) {
      expect(status).toBe('finished');
      expect(sum(standings.map(({ stack }) => stack))).toBe(sum(standings.map(({ buyIns }) => buyIns)));
    }
    await this.verifyTotals(ends);

    // With nothing failing, the same request must give the same match.
    for (const { match, request } of this.autoRun) {
      const again = await createMatch(this.arena, request);
      expect((await again.ended()).standings).toEqual((await match.read()).standings);
    }
  }

  private async verifyTotals(ends) {
    const seats = ends.flatMap(({ standings, handsPlayed }) =>
      standings.map((seat) => ({ ...seat, handsPlayed })),
    );
    for (const name of new Set(seats.map((seat) => seat.name))) {
      const own = seats.filter((seat) => seat.name === name);
      const [hands, net] = ['handsPlayed', 'net'].map((field) => sum(own.map((seat) => seat[field])));
      await eventually(async () => {
        expect(await leaderboardEntry(this.arena, name)).toMatchObject({ matches: own.length, hands, net });
        expect(await rosterEntry(this.arena, name)).toMatchObject({ hands, netChips: net });
        return true;
      });
    }
  }

  private async playRemotely(opponent) {
    while (this.round.isOn) {
      const request = {
        players: [remote('Remote'), opponent],
        maxHands: 6,
        startingStack: 100_000,
        rebuyOnBust: true,
      };
      const match = await createMatch(this.arena, request);
      const moves = [];
      this.played.push({ match, moves });
      for (let view; (view = await match.view(0, { wait: 5 })).status === 'running';) {
        if (view.toAct !== 0) continue;
        const modest = view.legalActions.filter(({ action, min }) => (min ? min < 500 : action !== 'allin'));
        const { action, min } = pick(modest, this.round.random);
        const { status, wasRepeated } = await match.act(0, { action, amount: min, version: view.version });
        // Nobody else moves for this seat, so a repeat that comes too late means that the first was stored.
        expect(status).toBe(wasRepeated && status === 409 ? 409 : 200);
        moves.push(`${view.handNumber} ${action}`);
        await sleep(this.round.thinkingMs);
      }
    }
  }

  private async runByItself(players, maxHands) {
    while (this.round.isOn) {
      const agentLimits = { decideTimeoutMs: 30_000 };
      const request = {
        players,
        maxHands,
        agentLimits,
        rebuyOnBust: true,
        seed: `${this.round.random.below(1e9)}`,
      };
      const match = await createMatch(this.arena, request);
      this.autoRun.push({ match, request });
      await match.ended();
      await sleep(this.round.thinkingMs * 20);
    }
  }
}
