import type { Move } from '#libs/holdem';
import { poker } from '#libs/holdem-game';
import { HostedCode, randomKeyOf, termsFor } from '#libs/players';
import { JavaScriptSandbox, type ModelReply, Watch, type WatchOrder } from '#libs/sandbox';
import { playBuiltInTurns } from '../match/built-in-turns.js';
import { changeOf, type MatchChange } from '../match/change.js';
import { Match } from '../match/match.js';
import type { StoredMatch } from '../match/state.js';
import { turnView } from '../views/seat-view.js';
import type { HostedSeat } from './hosted-seat.js';
import { countDecision } from './hosted-state.js';
import { reportOf } from './seat-report.js';

/** No decision starts after this, so a slow one is committed at once. */
const SLICE_MS = 150;

export interface CodeSliceOrder {
  readonly stored: StoredMatch;
  /** The seats that have source code. */
  readonly seats: readonly HostedSeat[];
  readonly mayCallModel: boolean;
  /** For the seat to act, if its decision has been waiting for them. */
  readonly replies?: readonly ModelReply[];
  readonly watch: WatchOrder;
}

export interface CodeSlice {
  readonly change: MatchChange;
  /** Those that were asked. */
  readonly seats: readonly HostedSeat[];
}

/** Plays submitted code and the built-in turns between, until the time is up or a model or a person is needed. */
export default async function playCodeSlice(order: CodeSliceOrder): Promise<CodeSlice> {
  const match = new Match(order.stored);
  const { agentLimits: limits } = match.setup;
  const by = new Watch(order.watch);
  const running = new Map<HostedSeat, { sandbox: JavaScriptSandbox; code: HostedCode }>();
  const codeOf = (seat: HostedSeat) => {
    if (!running.has(seat)) {
      const options = { saved: seat.heap, watch: { by, seat: seat.seat } };
      const sandbox = new JavaScriptSandbox(seat.source!, termsFor(poker, limits), options);
      running.set(seat, {
        sandbox,
        code: new HostedCode(poker, sandbox, limits, order.mayCallModel, seat.state.agent),
      });
    }
    return running.get(seat)!.code;
  };
  const seatToAct = () =>
    match.turn === 'hosted' && !match.mustRest
      ? order.seats.find(({ seat }) => seat === match.toAct)
      : undefined;

  delete match.state.pause;
  const stopAt = performance.now() + SLICE_MS;
  try {
    for (let { replies } = order, seat = seatToAct(); seat; replies = undefined, seat = seatToAct()) {
      if (!(await playTurn(match, seat, codeOf(seat), replies))) break;
      playBuiltInTurns(match, stopAt - performance.now());
      if (performance.now() > stopAt) break;
    }
    for (const [seat, { sandbox }] of running) {
      seat.heap = match.state.end ? null : sandbox.save();
      match.state.seats[seat.seat]!.report = reportOf(seat.state);
    }
    return { change: changeOf(match, Date.now()), seats: [...running.keys()] };
  } finally {
    for (const { sandbox } of running.values()) sandbox.close();
  }
}

/** Returns false if the decision waits for a model. */
async function playTurn(
  match: Match,
  { state, lines }: HostedSeat,
  code: HostedCode,
  replies?: readonly ModelReply[],
): Promise<boolean> {
  const view = turnView(match);
  const { handNumber } = view;
  const { choice, logs, runningMs } = await code.step(
    view,
    randomKeyOf(match.table.decisionRandom()),
    replies,
  );
  state.agent = code.state;
  state.runningMs += runningMs;
  for (const text of logs) lines.push({ handNumber, kind: 'log', text });
  if (!choice) return false;
  lines.push(...countDecision(state, handNumber, choice));
  match.playDecided(choice.action as Move);
  return true;
}
