import { STREETS } from '#libs/holdem';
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

const HOLDINGS_ASKED = 100;

/** Attacks from each street in turn. `worst` is the most that an attack won, and `surely` the most that one is sure to. */
async function attack(name, opponent, reader, deals) {
  const row = { player: name, deals: whole(sized(deals)) };
  let [worst, surely] = [-Infinity, -Infinity];
  for (const street of STREETS) {
    const player = () => policyPlayer(localBestResponse(reader, street));
    const { bbPer100, ci95 } = (await compare([player, opponent], sized(deals), `${name} ${street}`)).result;
    row[street] = `${bbPer100.toFixed(0)} ± ${(ci95[1] - bbPer100).toFixed(0)}`;
    [worst, surely] = [Math.max(worst, bbPer100), Math.max(surely, ci95[0])];
  }
  return { row, worst, surely };
}

/** The reader is shown the notes that the policy plays from. Episodes are played one after another. */
function attackPolicy(name) {
  const policy = policyNamed(name);
  let notes;
  const player = () => {
    notes = undefined;
    return policyPlayer({ ...policy, observe: (...hand) => (notes = policy.observe?.(...hand)) });
  };
  const informed = { decide: (view, random) => policy.decide(view, random, notes) };
  return attack(name, player, readPolicy(informed, HOLDINGS_ASKED), policy.quick ? 750 : 150);
}

const reference = await attack(
  NEWEST_REFERENCE,
  NEWEST_REFERENCE,
  readReference(bookOf(NEWEST_REFERENCE)),
  4000,
);
const policies = [];
for (const name of POLICY_NAMES) policies.push(await attackPolicy(name));

console.log(
  'What local best response wins, in big blinds per 100 hands, by the street until which it only calls.',
  `Each is a lower bound on exploitability. It knows the reference's range, and guesses a policy's from ${HOLDINGS_ASKED} holdings.\n`,
);
printTable([reference, ...policies].map(({ row }) => row));
// The largest of four noisy figures is too large, so a policy counts by the low end of its interval.
const half = Math.min(...policies.map(({ surely }) => surely)) / 2;
console.log(
  `At worst, the reference should lose half of what the best policy does. It loses ${reference.worst}, ${atMost(reference.worst, half)}`,
);
