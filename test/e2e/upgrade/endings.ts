import { eventually } from '../../harness/processes.js';
import { createMatch, handleFor } from '../poker/driver.js';

const resultOf = ({ status, handsPlayed, playHash, standings }) => ({
  status,
  handsPlayed,
  playHash,
  standings,
});

async function evaluationEnding(arena, { id, key }) {
  const read = async () => (await arena.get(`/api/evaluations/${id}?wait=10`, { key })).body;
  await eventually(async () => (await read()).status !== 'running', { seconds: 80 });
  const { status, progress, result, report } = await read();
  return {
    status,
    progress,
    result,
    faults: report?.candidate.faults,
    decisions: report?.candidate.decisions,
  };
}

/**
 * What the upgraded arena must match of the release's ending. Luck is valued otherwise now, so an evaluation's adjusted
 * figures need only be near the release's. The chips won and the hands played must be the same.
 */
export function expectedOf(ending) {
  if (!ending.result) return ending;
  const { bbPer100, ci95, verdict, hands, rawBbPer100, differingDeals } = ending.result;
  const near = (figure) => ({
    asymmetricMatch: (actual) => Math.abs(actual - figure) <= (ci95[1] - ci95[0]) / 4,
  });
  const adjusted = { bbPer100: near(bbPer100), ci95: ci95.map(near) };
  return { ...ending, result: { ...adjusted, verdict, hands, rawBbPer100, differingDeals } };
}

/** How each seeded thing that was left running ends. */
export const ENDINGS = {
  async 'a poker match with a remote seat'(arena, { remoteMatch }) {
    const match = handleFor(arena, remoteMatch);
    await match.play(0);
    return resultOf(await match.ended());
  },

  async 'a poker match whose sources use tools.memory'(arena, { sourceMatch }) {
    const match = handleFor(arena, sourceMatch);
    const result = resultOf(await match.ended());
    const printedBy = async (seat) => (await match.logs(seat)).logs.map(({ text }) => text);
    return { ...result, printed: [await printedBy(0), await printedBy(1)] };
  },

  'a poker match of policies': async (arena, { policyMatch }) =>
    resultOf(await handleFor(arena, policyMatch).ended()),

  async "a new match that starts from a policy's notes"(arena, { matchWithNotes }) {
    const { status, hands } = await (await createMatch(arena, matchWithNotes)).replay();
    return { status, actions: hands.map(({ actions }) => actions) };
  },

  'an evaluation of policies': (arena, { policyEvaluation }) => evaluationEnding(arena, policyEvaluation),
  'an evaluation of source': (arena, { sourceEvaluation }) => evaluationEnding(arena, sourceEvaluation),
};
