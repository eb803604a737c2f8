import { randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import { requirePeer } from './require-peer.js';

const { createMatch, ProcessGameConfig } = requirePeer('boardgame.io/internal');
const { Master } = requirePeer('boardgame.io/master');
const { PostgresStore } = requirePeer('bgio-postgres');

// boardgame.io's authority and its PostgreSQL store behind one route, with a game that costs next to nothing.
const game = ProcessGameConfig({
  name: 'totals',
  setup: () => ({ totals: [0, 0] }),
  turn: { maxMoves: 1 },
  disableUndo: true,
  moves: { add: ({ G, playerID }, amount) => void (G.totals[playerID] += amount) },
});

const store = new PostgresStore({ ...JSON.parse(process.env.DATABASE), logging: false, pool: { max: 16 } });
await store.connect();

const server = Fastify();
server.get('/readyz', () => ({}));

server.post('/matches', async () => {
  const id = randomUUID();
  await store.createMatch(id, createMatch({ game, numPlayers: 2, unlisted: false }));
  return { id };
});

server.post('/matches/:id/moves', async ({ params: { id }, body: { seat, amount, version } }) => {
  let state;
  const master = new Master(game, store, { send() {}, sendAll: ({ args }) => (state = args[1]) });
  const playerID = String(seat);
  await master.onUpdate(
    { type: 'MAKE_MOVE', payload: { type: 'add', args: [amount], playerID } },
    version,
    id,
    playerID,
  );
  return { version: state._stateID, state: state.G };
});

await server.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
