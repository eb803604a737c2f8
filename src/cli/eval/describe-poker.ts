import type { EvaluationPlan } from '#libs/evaluation';
import {
  FEWEST_DIFFERING_DEALS,
  type Leak,
  type Report,
  type Result,
  type Split,
  storyOf,
} from '#libs/holdem-evaluation';
import { poker } from '#libs/holdem-game';
import { signed, whole } from '../play/words.js';

const DEALS_LISTED = 3;
const LEAKS_LISTED = 5;

const interval = ({ ci95: [low, high] }: Pick<Split, 'ci95'>) => `${signed(low)} to ${signed(high)}`;

/** Where the candidate leaks, or else where the two differed, as sections of lines. */
export function pokerDetails(result: Result, report: Report): string[][] {
  if (report.leaks) return [leaks(report.leaks)];
  return result.differingDeals > 0 ? [differences(report), splits(report)] : [];
}

export function pokerSummary(
  { names: [candidate, baseline], size: deals, seed }: EvaluationPlan,
  result: Result,
): string[] {
  const { verdict, varianceReduction, hands } = result;
  const worth = varianceReduction
    ? `, as precise as ${whole(Number((hands * varianceReduction).toPrecision(2)))} plain ones`
    : '';
  const finding =
    verdict === 'inconclusive'
      ? `Inconclusive: ${wayForward(result)}`
      : `${candidate!} is ${verdict} than ${baseline!}.`;
  return [
    `${whole(deals)} deals (seed ${seed}), ${whole(hands)} hands${worth}.`,
    `${signed(result.bbPer100)} big blinds per 100 hands, 95% interval ${interval(result)}.`,
    finding,
  ];
}

function wayForward({ differingDeals, dealsToSettle }: Result): string {
  if (differingDeals === 0) return 'the two played every deal alike.';
  const cause =
    differingDeals < FEWEST_DIFFERING_DEALS
      ? `only ${differingDeals} deals were played differently.`
      : 'the interval includes 0.';
  if (dealsToSettle === null) return cause;
  const beyondReach = dealsToSettle > poker.scoring.sizes.max ? ', more than one evaluation can have' : '';
  return `${cause} A difference of this size needs about ${whole(dealsToSettle)} deals${beyondReach}.`;
}

function splits({ byPosition, byStreet }: Report): string[] {
  const columns = (place: string, deals: string, lead: string, range: string) =>
    `${place.padEnd(18)}${deals.padStart(7)}${lead.padStart(9)}   ${range}`;
  const row = (place: string, split: Split) =>
    columns(`  ${place}`, whole(split.differingDeals), signed(split.bbPer100), interval(split));
  return [
    columns('Where they parted', 'deals', 'bb/100', '95% interval'),
    ...byPosition.map((split) => row(split.position, split)),
    '',
    ...byStreet.map((split) => row(split.street, split)),
  ];
}

function differences({ mostDifferent }: Report): string[] {
  return [
    "Most different deals (actions in capitals are the side's own)",
    ...mostDifferent
      .slice(0, DEALS_LISTED)
      .flatMap(({ deal, position, holeCards, hands }) => [
        `  Deal ${deal}, ${holeCards.join(' ')} in the ${position}`,
        ...hands.map(
          ({ side, seat, netBb, hand }) =>
            `    ${side.padEnd(9)}${signed(netBb).padStart(7)} bb  ${storyOf(hand, seat)}`,
        ),
      ]),
  ];
}

function leaks(found: readonly Leak[]): string[] {
  if (found.length === 0) return ['No leak is clear of chance in this many deals.'];
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  return [
    "Leaks against the reference (actions in capitals are the candidate's)",
    ...found.slice(0, LEAKS_LISTED).flatMap((leak) => {
      const { description, decisions, bbPer100, reference, example } = leak;
      return [
        `  ${description}: ${signed(bbPer100)} bb/100 (${interval(leak)}), ${whole(decisions)} times`,
        `    The reference there: fold ${percent(reference.fold)}, check or call ${percent(reference.call)}, bet or raise ${percent(reference.raise)}`,
        `    Deal ${example.deal}, ${example.holeCards.join(' ')}: ${example.story}`,
      ];
    }),
  ];
}
