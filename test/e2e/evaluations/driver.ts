import { eventually } from '../../harness/processes.js';

export const policy = (name) => ({ name, policy: name });

export const CALLER_SOURCE = `export function decide({ legalActions }) {
  return legalActions.find(({ action }) => action === 'check' || action === 'call');
}`;

/** Starts an evaluation, for a new agent unless one is given. Gives the 202's body and ways to follow it. */
export async function startEvaluation(arena, request, agent?) {
  const { key } = agent ?? (await arena.register());
  const defaults = { candidate: policy('pressure'), baseline: policy('tight'), deals: 100 };
  const { status, body, text } = await arena.post('/api/evaluations', { ...defaults, ...request }, { key });
  if (status !== 202) throw new Error(`Could not start an evaluation: ${text}`);
  const path = `/api/evaluations/${body.id}`;
  const read = async (query?) => (await arena.get(path, { key, query })).body;
  const until = (isSo, query?) =>
    eventually(
      async () => {
        const evaluation = await read(query);
        return isSo(evaluation) && evaluation;
      },
      { seconds: 80 },
    );
  return {
    ...body,
    key,
    path,
    read,
    until,
    ended: () => until(({ status }) => status !== 'running', { wait: 10 }),
    cancel: async () => (await arena.post(`${path}/cancel`, undefined, { key })).body,
  };
}
