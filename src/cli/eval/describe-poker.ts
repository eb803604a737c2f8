import { BOARD_CARDS, type HandRecord, STREETS } from '#libs/holdem';
import type { EvaluationPlan } from '#libs/evaluation';
import { FEWEST_DIFFERING_DEALS, type Report, type Result, type Split } from '#libs/holdem-evaluation';
import { poker } from '#libs/holdem-game';
import { signed, whole } from '../play/words.js';

const DEALS_LISTED = 3;

const interval = ({ ci95: [low, high] }: Split) => `${signed(low)} to ${signed(high)}`;

/** Where the two differed, as sections of lines. */
export const pokerDetails = (result: Result, report: Report): string[][] =>
  result.differingDeals > 0 ? [differences(report), splits(report)] : [];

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
            `    ${side.padEnd(9)}${signed(netBb).padStart(7)} bb  ${story(hand, seat)}`,
        ),
      ]),
  ];
}

function story({ actions, board, players }: HandRecord, ownSeat: number): string {
  const words = STREETS.flatMap((street, index) => {
    const cards = board.slice(BOARD_CARDS[STREETS[index - 1] ?? street], BOARD_CARDS[street]);
    const moves = actions
      .filter((action) => action.street === street)
      .map(({ seat, action, amount }) => {
        const move = amount === undefined || action === 'call' ? action : `${action} ${amount}`;
        return seat === ownSeat ? move.toUpperCase() : move;
      });
    return [cards.length > 0 ? `[${cards.join(' ')}]` : '', moves.join(', ')];
  });
  const shown = players.filter((player) => player.shown && player.seat !== ownSeat);
  return [...words, ...shown.map(({ holeCards }) => `against ${holeCards!.join(' ')}`)]
    .filter(Boolean)
    .join(' ');
}
