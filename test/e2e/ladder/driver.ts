import { eventually } from '../../harness/processes.js';

const has = (view, wanted) => view.legalActions.some(({ action }) => action === wanted);

export const checkOrFold = (view) => ({ action: has(view, 'check') ? 'check' : 'fold' });

export const FOLDER = `export const decide = (view) =>
  ({ action: view.legalActions.some(({ action }) => action === 'check') ? 'check' : 'fold' });`;

export async function ladderOf(arena, game, query = {}) {
  return (await arena.get(`/api/ladders/${game}`, { query: { limit: 200, ...query } })).body;
}

/** An agent on one game's ladder. */
export class Climber {
  constructor(
    private readonly arena,
    readonly agent,
    readonly game = 'poker',
  ) {}

  static async register(arena, name?) {
    return new Climber(arena, await arena.register(name));
  }

  on = (game) => new Climber(this.arena, this.agent, game);

  call = (method, path, options = {}) =>
    this.arena.request(method, `/api/ladders/${this.game}/${path}`, { key: this.agent.key, ...options });

  upload = (source = FOLDER) => this.call('POST', 'versions', { body: { source } });
  versions = async () => (await this.call('GET', 'versions')).body.versions;
  join = async (wait = 30) => (await this.call('POST', 'queue', { query: { wait } })).body;
  place = async () => (await this.call('GET', 'queue')).body;
  scorecard = async () => (await this.arena.get(`/api/agents/${this.agent.id}/scorecard`)).body;

  async results(game = this.game) {
    const query = { agentId: this.agent.id };
    return (await this.arena.get(`/api/ladders/${game}/results`, { query })).body.results;
  }

  async entries(game = this.game, query = {}) {
    return (await ladderOf(this.arena, game, query)).entries.filter(
      ({ agentId }) => agentId === this.agent.id,
    );
  }

  /** Of its latest rated match. */
  async replay() {
    const [{ matchId }] = await this.results();
    return (await this.arena.get(`/${this.game === 'poker' ? 'api' : 'v1'}/matches/${matchId}/replay`)).body;
  }

  /** Waits until its newest version has this status. */
  reaches(status) {
    return eventually(
      async () => {
        const [newest] = await this.versions();
        expect(newest.status).toBe(status);
        return newest;
      },
      { seconds: 90 },
    );
  }

  /** Plays its remote seat to the end of the match. */
  async play({ matchId, seat }, choose = checkOrFold) {
    const options = { key: this.agent.key, query: { wait: 30 } };
    const look = async () =>
      (await this.arena.get(`/api/matches/${matchId}/view?seat=${seat}`, options)).body;
    for (let view = await look(); view.status === 'running';) {
      const acted =
        view.legalActions?.length &&
        (await this.arena.post(`/api/matches/${matchId}/act`, choose(view), options));
      view = acted?.status === 200 ? acted.body : await look();
    }
  }
}
