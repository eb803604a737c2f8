import { POLICY_NAMES, policyNamed } from '#libs/holdem-bots';
import { policyPlayer } from '#libs/holdem-game';
import { bookOf, NEWEST_REFERENCE } from '#libs/holdem-reference';
import { compare } from '../../../libs/holdem-evaluation/test/contenders.js';
import {
  localBestResponse,
  readPolicy,
  readReference,
} from '../../../libs/holdem-reference/test/local-best-response.js';
import { atMost, printTable, whole } from '../report.js';
import { sized } from '../size.js';

async function attack(name, opponent, reader, firstStreet, deals) {
  const player = () => policyPlayer(localBestResponse(reader, firstStreet));
  const { bbPer100, ci95 } = (await compare([player, opponent], sized(deals), name)).result;
  return {
    player: name,
    'from the': firstStreet,
    deals: whole(sized(deals)),
    loses: bbPer100,
    '±': (ci95[1] - bbPer100).toFixed(1),
  };
}

const references = [];
for (const street of ['preflop', 'flop', 'turn'])
  references.push(
    await attack(NEWEST_REFERENCE, NEWEST_REFERENCE, readReference(bookOf(NEWEST_REFERENCE)), street, 5000),
  );

// The attack on a policy is the weaker: it samples 60 holdings, and does not see the notes of opponent-model.
const policies = [];
for (const name of POLICY_NAMES) {
  const policy = policyNamed(name);
  const forgetful = () => policyPlayer({ decide: policy.decide });
  policies.push(await attack(name, forgetful, readPolicy(policy, 60), 'turn', policy.quick ? 3000 : 400));
}

console.log(
  'What local best response wins, in big blinds per 100 hands. Each is a lower bound on exploitability.\n',
);
printTable([...references, ...policies]);
const worst = Math.max(...references.map(({ loses }) => loses));
const half = Math.min(...policies.map(({ loses }) => loses)) / 2;
console.log(
  `The reference should lose at most half of what the best policy does. It loses ${worst}, ${atMost(worst, half)}`,
);
