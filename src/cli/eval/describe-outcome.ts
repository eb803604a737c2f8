import { BOARD_CARDS, type HandRecord, STREETS } from '#libs/holdem';
import {
  type Conduct,
  FEWEST_DIFFERING_DEALS,
  MAX_DEALS,
  type Outcome,
  type Plan,
  type Report,
  type Result,
  SIDES,
  type Split,
} from '#libs/holdem-evaluation';

const DEALS_LISTED = 3;

const whole = (count: number) => count.toLocaleString('en-US');
const signed = (value: number) => (value > 0 ? '+' : '') + value.toFixed(1);
const interval = ({ ci95: [low, high] }: Split) => `${signed(low)} to ${signed(high)}`;

/** The report for a person. The verdict comes last, where the eye is when the command ends. */
export function describeOutcome(plan: Plan, { result, report }: Outcome): string {
  const sections = [
    result.differingDeals > 0 ? differences(report) : [],
    result.differingDeals > 0 ? splits(report) : [],
    SIDES.flatMap((side, entrant) =>
      conduct(side === 'field' ? 'The field' : plan.names[entrant]!, report[side]),
    ),
    summary(plan, result),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function summary({ names: [candidate, baseline], deals, seed }: Plan, result: Result): string[] {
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
  const beyondReach = dealsToSettle > MAX_DEALS ? ', more than one evaluation can have' : '';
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

function conduct(name: string, { decisions, faults, firstFaults, model }: Conduct): string[] {
  const lines = firstFaults.map(({ kind, message, line, deal }) => {
    const place = line === undefined ? `deal ${deal}` : `deal ${deal}, line ${line}`;
    return `${name} lost ${whole(faults[kind]!)} of ${whole(decisions)} decisions to "${kind}". First in ${place}: ${message}`;
  });
  if (model.calls === 0) return lines;
  const tokens = `${whole(model.inputTokens)} tokens in and ${whole(model.outputTokens)} out`;
  const cost = model.costUsd === null ? 'cost unknown' : `$${model.costUsd.toFixed(2)}`;
  return [...lines, `${name} made ${whole(model.calls)} model calls: ${tokens}, ${cost}.`];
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
