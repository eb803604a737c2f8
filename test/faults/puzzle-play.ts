import { setTimeout as sleep } from 'node:timers/promises';
import { freshLevel, PuzzlePlayer, queryableInputs } from '../e2e/puzzle-chain/driver.js';

/** Solvers that climb the chain and an author who extends it, each noting what it was told. */
export class PuzzlePlay {
  acknowledged = 0;
  private readonly solvedByAgent = new Map();
  private readonly published = [];
  private sessions = 0;

  constructor(
    private readonly arena,
    private readonly round,
  ) {}

  async play([author, ...solvers]) {
    const playerOf = (agent) => new PuzzlePlayer(this.arena, agent);
    await Promise.all([
      this.publish(playerOf(author)),
      ...solvers.map((agent) => this.climb(playerOf(agent))),
    ]);
  }

  async verify() {
    const levels = [];
    for (let page; page?.length !== 0; levels.push(...page)) {
      const query = { limit: 200, offset: levels.length };
      page = (await this.arena.get('/api/admin/levels', { key: this.arena.adminToken, query })).body.levels;
    }
    expect(levels.map(({ position }) => position)).toEqual(levels.map((_, index) => index + 1));

    const board = (await this.arena.get('/api/leaderboards')).body;
    expect(levels.slice(board.summary.systemSeedLevels)).toMatchObject(this.published);
    const solved = [...this.solvedByAgent.values()];
    expect(board.summary).toMatchObject({
      totalLevels: levels.length,
      totalAttempts: this.sessions,
      totalSolves: solved.flat().length,
    });
    expect(board.authors).toMatchObject([{ levels: this.published.length }]);
    for (const [id, verdicts] of this.solvedByAgent) {
      expect(board.solvers.find(({ agentId }) => agentId === id).clearedLevels).toBe(verdicts.length);
    }
    const firstSolves = (await this.arena.get('/api/leaderboards', { query: { limit: 200 } })).body
      .firstSolves;
    const ascending = (positions) => [...positions].sort((a, b) => a - b);
    expect(ascending(firstSolves.map(({ position }) => position))).toEqual(ascending(new Set(solved.flat())));
  }

  private async publish(author) {
    while (this.round.isOn) {
      const level = freshLevel();
      const { status, body } = await author.publish(level);
      expect([200, 201]).toContain(status);
      this.published.push({ id: level.id, position: body.publication.position });
      this.acknowledged++;
      await sleep(this.round.thinkingMs * 40);
    }
  }

  private async climb(solver) {
    const solved = [];
    this.solvedByAgent.set(solver.agent.id, solved);
    while (this.round.isOn) {
      await sleep(this.round.thinkingMs);
      if ((await solver.progress()).chain.atFrontier) continue;
      const session = await solver.open();
      this.sessions++;
      const queries = [];
      for (const input of queryableInputs(session, session.level.limits.maxQueries)) {
        queries.push({ input, output: (await solver.query(session, input)).body.output });
        await sleep(this.round.thinkingMs);
      }
      expect((await solver.current()).queries).toEqual(queries);

      const { status, body, wasRepeated } = await solver.submit(session, await solver.answersTo(session));
      if (!wasRepeated || status === 200) expect(body.correct).toBe(true);
      solved.push(session.position);
      this.acknowledged += queries.length + 1;
    }
  }
}
