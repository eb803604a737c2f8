import { readOutside } from '../outside/material.js';
import { ResponseChecker } from './response-checker.js';

const readContract = (name) => JSON.parse(readOutside(`contracts/${name}.openapi.json`));

/** Checkers for the three published contracts, with the only allowances that we take. */
export async function contractCheckers(arenaUrl) {
  const puzzleChain = readContract('puzzle-chain');
  // An empty output is valid, but matches both halves of the contract's oneOf.
  const { schemas } = puzzleChain.components;
  schemas.PuzzleOutput = { anyOf: schemas.PuzzleOutput.oneOf };

  // The door's contract points at payload schemas that were never published, so ours stand in.
  const linkedSchemas = {};
  for (const file of ['observation.json', 'agent_action.json']) {
    linkedSchemas[file] = await (await fetch(`${arenaUrl}/v1/${file}`)).json();
  }

  return [
    new ResponseChecker('the puzzle chain contract', puzzleChain),
    new ResponseChecker('the poker contract', readContract('poker'), { errorSchema: 'Error' }),
    new ResponseChecker('the door contract', readContract('qualifier-door'), {
      basePath: '/v1',
      errorSchema: 'Error',
      linkedSchemas,
    }),
  ];
}
