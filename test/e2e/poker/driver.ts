import { uniqueName } from '../../harness/arena-client.js';

export const remote = (name = uniqueName('remote')) => ({ name, remote: true });
export const bot = (policy, name = uniqueName(policy)) => ({ name, policy });

export const checkOrCall = ({ legalActions }) => ({
  action: legalActions.some(({ action }) => action === 'check') ? 'check' : 'call',
});

/** Creates a match and gives its 201 body, with the calls that a holder of all its seat keys can make. */
export async function createMatch(arena, request, options?) {
  const { status, body, text } = await arena.post('/api/matches', request, options);
  if (status !== 201) throw new Error(`Could not create a match: ${text}`);
  return handleFor(arena, body);
}

export function handleFor(arena, created) {
  const path = `/api/matches/${created.matchId}`;
  const seatKey = (seat) => created.seatKeys?.[seat];
  const match = {
    ...created,
    path,
    read: async (query?) => (await arena.get(path, { query })).body,
    view: async (seat, query?) =>
      (await arena.get(`${path}/view`, { query: { seat, seatKey: seatKey(seat), ...query } })).body,
    /** The whole response, since a move may be refused. */
    act: (seat, move, query?) =>
      arena.post(`${path}/act`, { seat, seatKey: seatKey(seat), ...move }, { query }),
    auto: (steps?) => arena.post(`${path}/act`, { auto: true, steps }),
    logs: async (seat) => (await arena.get(`${path}/logs`, { query: { seat, seatKey: seatKey(seat) } })).body,
    abort: () =>
      arena.post(`/api/admin/poker/matches/${created.matchId}/abort`, undefined, { key: arena.adminToken }),

    async ended() {
      for (;;) {
        const state = await match.read({ wait: 30 });
        if (state.status !== 'running') return state;
      }
    },

    async replay() {
      await match.ended();
      return (await arena.get(`${path}/replay`)).body;
    },

    /** Plays a remote seat to the end, or for `moves` moves. Gives every view that it was sent. */
    async play(seat, { choose = checkOrCall, moves = Infinity } = {}) {
      const views = [await match.view(seat, { wait: 30 })];
      for (let played = 0; played < moves && views.at(-1).status === 'running';) {
        const view = views.at(-1);
        if (view.toAct !== seat) {
          views.push(await match.view(seat, { wait: 30 }));
          continue;
        }
        const wait = ++played < moves ? 30 : 0;
        const { status, body, text } = await match.act(
          seat,
          { ...choose(view), version: view.version },
          { wait },
        );
        if (status !== 200) throw new Error(`Seat ${seat} was refused: ${text}`);
        views.push(body);
      }
      return views;
    },

    async frames(query = {}) {
      const frames = [];
      for (let page = { hasMore: true, nextCursor: query.cursor }; page.hasMore;) {
        page = (await arena.get(`${path}/timeline`, { query: { ...query, cursor: page.nextCursor } })).body;
        frames.push(...page.frames);
      }
      return frames;
    },
  };
  return match;
}

export async function rosterEntry(arena, name) {
  return (await arena.get('/api/agents', { query: { name } })).body.agents[0];
}

export async function leaderboardEntry(arena, name) {
  for (let offset = 0; ; offset += 200) {
    const { entries } = (await arena.get('/api/leaderboard', { query: { limit: 200, offset } })).body;
    const entry = entries.find((each) => each.name === name);
    if (entry || entries.length < 200) return entry;
  }
}
