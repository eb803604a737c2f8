import { z } from 'zod';
import {
  type Action,
  faultInConfig,
  type HandRecord,
  playHashAfter,
  RULES,
  Table,
  type TableConfig,
} from '#libs/holdem';
import { seedCommitment } from '#libs/seeded-random';
import { Difference, type Findings, requireKnownVersion, requireSame, requireShape } from './difference.js';

const FORMAT_VERSION = 1;

const cards = z.array(z.string());

/** Only the fields that play starts from are validated here. The rest are compared with the result of playing again. */
const outsetSchema = z.object({
  matchId: z.uuid(),
  seed: z.string(),
  salt: z.string(),
  seats: z.array(z.object({ name: z.string() })),
  config: z.object({
    startingStack: z.number(),
    smallBlind: z.number(),
    bigBlind: z.number(),
    ante: z.number(),
    maxHands: z.number(),
    rebuyOnBust: z.boolean(),
    resetStacks: z.boolean(),
    blindIncrease: z.object({ everyHands: z.number(), factor: z.number() }).optional(),
    scenario: z
      .object({
        stacks: z.array(z.number()),
        button: z.number(),
        holeCards: z.array(cards.nullable()),
        board: cards,
      })
      .partial()
      .optional(),
  }),
  hands: z.array(z.unknown()),
});

function playHand(table: Table, hand: unknown, place: string): HandRecord {
  if (table.status === 'finished') throw new Difference(place, 'the match was already over.');
  if (table.toAct === null) return table.settleForcedHand();
  const { actions } = Object(hand) as { actions?: unknown };
  for (const [index, action] of (Array.isArray(actions) ? actions : []).entries()) {
    const move = Object(action) as Action;
    const outcome = table.act(table.toAct, move);
    if (!outcome.ok)
      throw new Difference(`${place}, actions[${index}]`, `the rules refuse it. ${outcome.refusal.message}`);
    if (outcome.finishedHand) return outcome.finishedHand;
  }
  throw new Difference(`${place}, actions`, `they end while seat ${table.toAct} has still to act.`);
}

export function verifyPokerReplay(replay: Record<string, unknown>, streamed?: Iterable<unknown>): Findings {
  requireKnownVersion('formatVersion', replay.formatVersion, FORMAT_VERSION);
  const rulesVersion = requireKnownVersion('rulesVersion', replay.rulesVersion, ...RULES.keys());
  const { matchId, seed, salt, seats, config: terms, hands } = requireShape(replay, outsetSchema);
  const seedHash = seedCommitment(seed, salt);
  requireSame(replay, { seedHash, seats: seats.map((_, seat) => ({ seat })) });

  const config = { ...terms, seed, names: seats.map(({ name }) => name) } as TableConfig;
  const fault = faultInConfig(config);
  if (fault) throw new Difference('config', fault.message);
  const table = Table.open(config, 1, rulesVersion);
  let playHash = seedHash;
  for (const hand of streamed ?? hands) {
    const place = `hand ${table.handsPlayed + 1}`;
    const record = playHand(table, hand, place);
    // The rules ignore an amount on a check or a fold, so the comparison must require that there is none.
    const actions = record.actions.map((action) => ({ ...action, amount: action.amount }));
    requireSame(hand, { ...record, actions }, place);
    playHash = playHashAfter(playHash, record);
  }

  const isFinished = table.status === 'finished';
  requireSame(replay, { handsPlayed: table.handsPlayed, standings: table.standings() });
  requireSame(replay, isFinished ? { status: 'finished', endReason: 'completed' } : { status: 'abandoned' });
  if (replay.playHash !== playHash) {
    throw new Difference(
      'playHash',
      'the actions are legal, but they are not those that this hash was made from.',
    );
  }
  const findings: Findings = [
    ['Poker match', matchId],
    ['Hands', `${table.handsPlayed}${isFinished ? '' : ', then abandoned'}`],
    [
      'Net by seat',
      table
        .standings()
        .map(({ net }) => net)
        .join(', '),
    ],
    ['Seed hash', seedHash],
    ['Play hash', playHash],
  ];
  if (terms.scenario)
    findings.push(['Scenario', "the match's creator set up hand 1, which the seed does not vouch for"]);
  return findings;
}
