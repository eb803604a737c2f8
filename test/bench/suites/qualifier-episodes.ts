import { HOUSE_STYLES } from '#libs/qualifier-kernel';
import { startEvaluation } from '../../e2e/evaluations/driver.js';
import { PYTHON } from '../../python/python-players.js';
import { keepAlive } from '../load/arena-players.js';
import { Connection } from '../load/connection.js';
import { secondsOf, withLocalArena } from '../load/local-arena.js';
import { atLeast, printTable, whole } from '../report.js';
import { sized } from '../size.js';

const MATCHES = sized(20);
/** 1,000 episodes in the time of 20 matches. */
const RATE_TARGET = 50;

const KEEP_ALIVE_IN_PYTHON = `def decide(view):
    seen = view["observation"]
    me = next(one for one in seen["contestants"] if one["id"] == view["contestant_id"])
    way = me["x"] < 4 and "east" or me["x"] > 4 and "west" or me["y"] < 4 and "south" or me["y"] > 4 and "north"
    wishes = [("eat", {})] * (me["energy"] < 5) + [("take", {"item": "bread"}), ("move", {"direction": way}), ("guard", {})]
    return next(wish for verb, args in wishes if (wish := {"verb": verb, "args": args}) in seen["legal_actions"])`;

const SCRIPTS = [
  { language: 'javascript', episodes: sized(1000), source: `export const decide = ${keepAlive};` },
  { language: 'python', episodes: sized(200), source: KEEP_ALIVE_IN_PYTHON },
];

/** A private table starts at once, so no time goes on a lobby. */
async function playOverHttp(connection, { id, key }, matches) {
  for (let match = 0; match < matches; match++) {
    const path = `/v1/matches/${(await connection.post('/api/qualifier/tables', { agents: [id] }, { key })).body.match_id}`;
    for (let headers = {}; ;) {
      const { body, headers: answered } = await connection.get(`${path}/turn?wait=30`, { key, headers });
      if (body.phase === 'finished') break;
      headers = { 'if-none-match': answered.etag };
      if (body.phase === 'awaiting_action')
        await connection.post(`${path}/actions`, { turn: body.turn, action: keepAlive(body) }, { key });
    }
  }
}

/** The script is both sides, so each of the evaluation's matches is two episodes of it. */
async function playEpisodes(arena, { language, source }, episodes) {
  const [candidate, baseline] = ['one', 'other'].map((name) => ({ name, language, source }));
  const request = {
    game: 'qualifier',
    candidate,
    baseline,
    // The house alone, as at the private tables.
    field: HOUSE_STYLES.map((policy) => ({ policy })),
    deals: undefined,
    size: Math.max(2, episodes / 2),
    seed: 'bench',
  };
  const { status, report } = await (await startEvaluation(arena, request)).ended();
  if (status !== 'finished' || Object.keys(report.candidate.faults).length > 0)
    throw new Error(`The script failed: ${JSON.stringify(report)}`);
}

await withLocalArena(
  async (arena) => {
    const [connection, agent] = [new Connection(arena.url), await arena.register()];
    await playOverHttp(connection, agent, MATCHES / 4);
    const overHttp = await secondsOf(() => playOverHttp(connection, agent, MATCHES));
    await connection.close();
    const rows = [];
    for (const { episodes, ...script } of SCRIPTS) {
      await playEpisodes(arena, script, episodes / 5);
      const seconds = await secondsOf(() => playEpisodes(arena, script, episodes));
      const ratio = episodes / seconds / (MATCHES / overHttp);
      rows.push({
        script: script.language,
        episodes: whole(episodes),
        seconds: seconds.toFixed(2),
        'episodes in the time of one match': ratio.toFixed(1),
        target: atLeast(ratio, RATE_TARGET),
      });
    }
    console.log(
      `A small script plays ${MATCHES} Qualifier matches over HTTP, one after another at private tables, in ${overHttp.toFixed(2)} seconds.`,
      'Then the same arena evaluates it.\n',
    );
    printTable(rows);
  },
  { PYTHON },
);
