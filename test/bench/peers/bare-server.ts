import { randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import pg from 'pg';

// The ceiling for a stored move: Fastify and pg alone, with one read and one conditional update that logs the move.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
await pool.query(`
  CREATE TABLE bare_matches (id uuid PRIMARY KEY, version integer NOT NULL, state json NOT NULL);
  CREATE TABLE bare_moves (match_id uuid, version integer, move json NOT NULL, PRIMARY KEY (match_id, version))`);

const READ = { name: 'read', text: 'SELECT state FROM bare_matches WHERE id = $1' };
const WRITE = {
  name: 'write',
  text: `WITH moved AS (UPDATE bare_matches SET version = version + 1, state = $3 WHERE id = $1 AND version = $2 RETURNING id)
         INSERT INTO bare_moves SELECT id, $2, $4 FROM moved`,
};

const server = Fastify();
server.get('/readyz', () => ({}));

server.post('/matches', async () => {
  const id = randomUUID();
  await pool.query('INSERT INTO bare_matches VALUES ($1, 0, $2)', [id, { totals: [0, 0] }]);
  return { id };
});

server.post('/matches/:id/moves', async ({ params: { id }, body }) => {
  const [{ state }] = (await pool.query({ ...READ, values: [id] })).rows;
  state.totals[body.seat] += body.amount;
  const { rowCount } = await pool.query({ ...WRITE, values: [id, body.version, state, body] });
  return { version: body.version + rowCount, state };
});

await server.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
