import { z } from 'zod';
import { checkOrFold, type TurnView } from '#libs/holdem';
import type { Choice, Player } from '#libs/holdem-evaluation';
import { legalMove } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import { SetupError } from '../../platform/config/setup-error.js';
import { Program } from './program.js';

const STARTING_MS = 20_000;
const FAILURES_BEFORE_SITTING_OUT = 3;
const MAX_QUOTE_LENGTH = 80;

const answerSchema = z.union([
  z.object({ action: z.enum(['fold', 'check', 'call', 'allin']) }),
  z.object({ action: z.enum(['bet', 'raise']), amount: z.int() }),
]);

const lost = (view: TurnView, kind: string, message: string): Choice => ({
  move: checkOrFold(view.legalActions),
  fault: { kind, message },
});

/** A command, and what is known of it across all its processes. */
export interface ProgramRecord {
  readonly command: string;
  readonly timeoutMs: number;
  hasAnswered: boolean;
}

/** A program in one rotation. One that fails loses the decision and is started afresh. */
export class ProgramPlayer implements Player {
  private program: Program | undefined;
  private failuresInARow = 0;

  constructor(private readonly record: ProgramRecord) {}

  async decide(view: TurnView, random: Random): Promise<Choice> {
    const { command, timeoutMs } = this.record;
    if (this.failuresInARow >= FAILURES_BEFORE_SITTING_OUT) {
      return lost(
        view,
        'sat-out',
        `The program sits out after failing ${this.failuresInARow} times in a row.`,
      );
    }
    const allowedMs = timeoutMs + (this.program ? 0 : STARTING_MS);
    this.program ??= new Program(command);
    const reply = await this.program.ask(JSON.stringify({ ...view, random: random.fraction() }), allowedMs);
    if ('line' in reply) {
      this.record.hasAnswered = true;
      this.failuresInARow = 0;
      return choiceIn(reply.line, view);
    }

    await this.close();
    this.failuresInARow++;
    const cause = reply.failure === 'crash' ? 'ended without an answer' : `gave no answer in ${allowedMs} ms`;
    if (this.record.hasAnswered) return lost(view, reply.failure, `The program ${cause}.`);
    throw new SetupError(
      `"${command}" ${cause}. For each line that it reads, it must print and flush one such as {"action": "call"}.`,
    );
  }

  async close(): Promise<void> {
    await this.program?.stop();
    this.program = undefined;
  }
}

function choiceIn(line: string, view: TurnView): Choice {
  let answer;
  try {
    answer = answerSchema.parse(JSON.parse(line));
  } catch {
    const rule = 'An answer is JSON with an action, and a whole amount for a bet or a raise';
    return lost(view, 'malformed', `${rule}, not ${line.slice(0, MAX_QUOTE_LENGTH)}`);
  }
  return legalMove({ answer }, view);
}
