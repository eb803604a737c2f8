import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { EntryView, SubmissionView } from '../../competitions/contests/entering/entry.dto.js';
import type { ContestList } from '../../competitions/contests/watching/contest.dto.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { ArenaConnection } from '../play/arena-connection.js';
import { FIRST_CALL_RETRY_MS } from '../play/follow-run.js';
import { hasNoCode, playerAt, requestOf } from '../play/named-player.js';
import { printable, whole } from '../play/words.js';

export interface SubmitOptions {
  url: string;
  key?: string;
  name?: string;
  json?: boolean;
}

const WAIT_SECONDS = 20;
const LOG_LINES_SHOWN = 20;

const localTime = (time: Date | string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'long' });

/** Exits with status 1 unless the code passes its trial. */
export async function submit(path: string, { url, key, name, json }: SubmitOptions): Promise<void> {
  if (!existsSync(path)) throw new SetupError(`There is no file ${path}.`);
  const { spec, problem } = playerAt(path);
  if (hasNoCode(spec)) throw new SetupError(`${path}: ${printable(problem ?? 'The file is empty.')}`);
  if (!key?.trim()) throw new SetupError('Give the key from the organiser as --key, or in ARENA_API_KEY.');
  const [page = '', meant] = /(?:\/api)?\/contests(?:\/([\da-f-]{36})|\/|$).*/i.exec(url) ?? [];
  const arena = new ArenaConnection(url.slice(0, url.length - page.length), key);
  const [contest] = (await arena.call<ContestList>('/api/contests/entered', {}, FIRST_CALL_RETRY_MS))
    .contests;
  if (!contest) throw new SetupError('This key is for no contest. Use the one from the organiser.');
  if (meant && meant.toLowerCase() !== contest.id)
    throw new SetupError(
      `This key is for "${printable(contest.title)}", and the address is that of another contest. Nothing was sent.`,
    );

  const base = `/api/contests/${contest.id}`;
  const sending = { body: requestOf(path, spec), headers: { 'idempotency-key': randomUUID() } };
  let submission = await arena.call<SubmissionView>(`${base}/submissions?wait=0`, sending);
  const { id, number, receivedAt, sha256 } = submission;
  console.error(
    `Submission ${number} to "${printable(contest.title)}" was received ${localTime(receivedAt)}.\nSHA-256 ${sha256}`,
  );
  while (submission.status === 'trying')
    submission = await arena.call(`${base}/submissions/${id}?wait=${WAIT_SECONDS}`);

  const entry = await arena.call<EntryView>(`${base}/entry`);
  console.log(json ? JSON.stringify(submission, null, 2) : printable(describe(submission, entry)));
  console.error(`Logs and replays: ${arena.url}/contests/${contest.id}/entry/submissions/${id}`);
  if (submission.status === 'failed') process.exitCode = 1;
  // This comes last, so that a name that is taken never costs a submission.
  if (name === undefined) return;
  const { publicName } = await arena.call<EntryView>(`${base}/entry`, {
    method: 'PATCH',
    body: { publicName: name },
  });
  console.error(`The public now sees you as ${printable(publicName)}.`);
}

function describe(
  { failure, stages }: SubmissionView,
  { pinnedId, submissions, deadline, publicName }: EntryView,
): string {
  const trial = stages.filter(({ stage }) => stage === 'trial');
  const logs = trial.flatMap((part) => part.logs.map(({ text }) => text));
  const pinned = submissions.find(({ id }) => id === pinnedId);
  const place = [failure?.game, failure?.file, failure?.line && `line ${failure.line}`]
    .filter(Boolean)
    .join(', ');
  const illegal = trial.flatMap(({ game, decisions, faults, firstFaults }) =>
    firstFaults.map(
      ({ kind, message }) =>
        `In ${game} it lost ${whole(faults[kind]!)} of ${whole(decisions)} decisions: ${message}`,
    ),
  );
  return [
    ...(logs.length > 0 ? ['It printed:', ...logs.slice(0, LOG_LINES_SHOWN).map((text) => `  ${text}`)] : []),
    ...(failure
      ? [`It failed its trial${place && ` (${place})`}: ${failure.message}`, failure.traceback]
      : ['It passed its trial.', ...illegal]),
    pinned ? `Submission ${pinned.number} plays for you, as ${publicName}.` : 'Nothing plays for you yet.',
    `Your deadline is ${localTime(deadline)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
