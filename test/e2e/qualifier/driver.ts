import { eventually } from '../../harness/processes.js';

export const GUARD = { verb: 'guard', args: {}, diary: 'Holding still.' };

/** One agent's seat in one match, played over HTTP. */
export class Seat {
  constructor(
    private readonly arena,
    readonly agent,
    readonly matchId,
    readonly contestant,
  ) {}

  /** Options are the client's, and `etag` and `wait`. */
  poll({ etag, wait, ...options } = {}) {
    const headers = etag ? { 'if-none-match': etag } : {};
    return this.arena.get(`/v1/matches/${this.matchId}/turn`, {
      key: this.agent.key,
      headers,
      query: { wait },
      ...options,
    });
  }

  async envelope() {
    return (await this.poll()).body;
  }

  /** The first envelope that is of this turn or a later one, or finished. */
  async reach(turn) {
    for (
      let answer = await this.poll();
      ;
      answer = await this.poll({ etag: answer.headers.get('etag'), wait: 30 })
    ) {
      if (answer.status >= 400) throw new Error(`Could not poll: ${answer.text}`);
      if (answer.body?.turn >= turn || answer.body?.phase === 'finished') return answer.body;
    }
  }

  submit(body, options = {}) {
    return this.arena.post(`/v1/matches/${this.matchId}/actions`, body, { key: this.agent.key, ...options });
  }

  act(turn, action = GUARD, options = {}) {
    return this.submit({ turn, action }, options);
  }

  /** Plays until the match is over for this seat, and gives the last envelope. */
  async playOut(choose = () => GUARD) {
    let envelope = await this.reach(1);
    while (envelope.phase !== 'finished') {
      const answer = await this.act(envelope.turn, choose(envelope));
      if (answer.status !== 202 && answer.status !== 409) throw new Error(`Could not act: ${answer.text}`);
      envelope = await this.reach(envelope.turn + 1);
    }
    return envelope;
  }

  /** The replay, once the match has ended. */
  async replay() {
    const answer = await eventually(async () => {
      const found = await this.arena.get(`/v1/matches/${this.matchId}/replay`);
      return found.status === 200 && found;
    });
    return answer.body;
  }

  /** This seat's play in each turn of the replay. */
  async plays() {
    const { turns } = await this.replay();
    return turns.flatMap(({ plays }) => plays.filter(({ contestant }) => contestant === this.contestant));
  }

  /** Moves the open turn's deadline. Unless `timer` is set, no worker is told. */
  async closeTurnIn(ms, { timer = true } = {}) {
    const closesAt = Date.now() + ms;
    await this.arena.sql(
      `UPDATE qualifier_matches SET version = version + 1, due_at = $3,
         live = regexp_replace(live::text, '"closesAt":\\d+', '"closesAt":' || $2)::json WHERE id = $1`,
      [this.matchId, String(closesAt), timer ? new Date(closesAt) : null],
    );
  }

  abort() {
    return this.arena.post(`/api/admin/qualifier/matches/${this.matchId}/abort`, undefined, {
      key: this.arena.adminToken,
    });
  }
}

/** A seat in the open lobby, which on a shared arena may hold other tests' agents too. */
export async function joinLobby(arena, agent, body = {}) {
  const { status, text, body: seat } = await arena.post('/v1/matches', body, { key: agent.key });
  if (status !== 201) throw new Error(`Could not join: ${text}`);
  return new Seat(arena, agent, seat.match_id, seat.contestant_id);
}

/** The seats of a private table for this many new agents. The first opens it, and `terms` go in its request. */
export async function openTable(arena, { entrants = 1, ...terms } = {}) {
  const agents = await Promise.all(Array.from({ length: entrants }, () => arena.register()));
  const request = { agents: agents.map(({ id }) => id), turn_deadline_seconds: 600, ...terms };
  const { status, text, body } = await arena.post('/api/qualifier/tables', request, { key: agents[0].key });
  if (status !== 201) throw new Error(`Could not open a table: ${text}`);
  return agents.map((agent, index) => new Seat(arena, agent, body.match_id, index + 1));
}
