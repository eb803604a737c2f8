import { parse } from 'csv-parse/sync';
import { eventually } from '../../harness/processes.js';

/** Checks or calls. `before` runs first in each decision. */
export const caller = (before = '') => `export function decide(view) {
  ${before};
  return view.legalActions.find(({ action }) => action === 'check' || action === 'call');
}`;

export const FOLDER = "export const decide = () => ({ action: 'fold' });";

export const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

export const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

/** A contest as its organiser has it, with a small final. */
export class Organiser {
  constructor(
    readonly arena,
    readonly id,
  ) {}

  static async open(arena, settings = {}) {
    const request = {
      title: 'A contest',
      games: ['poker'],
      deadline: inSeconds(3600),
      size: 40,
      ...settings,
    };
    const { status, body, text } = await arena.post('/api/admin/contests', request, {
      key: arena.adminToken,
    });
    if (status !== 201) throw new Error(text);
    return new Organiser(arena, body.id);
  }

  send = (method, path = '', body?, options?) =>
    this.arena.request(method, `/api/admin/contests/${this.id}${path}`, {
      key: this.arena.adminToken,
      body,
      ...options,
    });

  sendList = (raw) =>
    this.send('POST', '/entrants', undefined, { raw, headers: { 'content-type': 'text/csv' } });

  /** Gives the newcomers, each with what it can do. */
  async enrol(list) {
    const { status, body, text } = await this.sendList(list);
    if (status !== 201) throw new Error(text);
    return body.entrants.map((entrant) => {
      const send = (method, path, body?, options?) =>
        this.arena.request(method, `/api/contests/${this.id}${path}`, {
          key: entrant.apiKey,
          body,
          ...options,
        });
      const submit = (code, options?) =>
        send('POST', '/submissions', typeof code === 'string' ? { source: code } : code, {
          query: { wait: 30 },
          ...options,
        });
      return {
        ...entrant,
        send,
        submit,
        change: (change) => this.send('PATCH', `/entrants/${entrant.id}`, change),
      };
    });
  }

  publicView = async () => (await this.arena.get(`/api/contests/${this.id}`)).body;

  grades = async () => rowsOf((await this.send('GET', '/grades.csv')).text);

  until = (isReady, seconds = 80) =>
    eventually(
      async () => {
        const contest = await this.publicView();
        return isReady(contest) && contest;
      },
      { seconds, everyMs: 200 },
    );

  finished = (seconds?) => this.until(({ status }) => status === 'finished', seconds);

  /** A request can only set a time that is still to come, and a slow machine could miss a near one. */
  async closeNow() {
    await this.arena.sql(
      `WITH extensions AS (UPDATE contest_entrants SET extension = NULL WHERE contest_id = $1)
       UPDATE contests SET deadline = $2, closes_at = $2, due_at = $2, revision = revision + 1 WHERE id = $1`,
      [this.id, new Date()],
    );
  }
}
