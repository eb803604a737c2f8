import type { Choice, Game, Player } from '#libs/game';
import { storable } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import { hostedView, lostDecision, randomKeyOf, readAnswer } from '../answers.js';
import { PlayFailed } from '../interruptions.js';
import type { PlayerHost } from '../player-host.js';
import { Program } from './program.js';

const STARTING_MS = 20_000;
const FAILURES_BEFORE_SITTING_OUT = 3;
const MAX_QUOTE_LENGTH = 120;

/** A command on the user's own machine. One that fails loses the decision and is started afresh. */
export class ProgramPlayer implements Player {
  private program: Program | undefined;
  private failuresInARow = 0;
  private hasAnswered = false;

  constructor(
    private readonly game: Game,
    private readonly command: string,
    private readonly timeoutMs: number,
    private readonly seating: { readonly host: PlayerHost; readonly isOpening: boolean },
  ) {}

  async decide(view: object, random: Random): Promise<Choice<unknown>> {
    const { game, timeoutMs } = this;
    if (this.failuresInARow >= FAILURES_BEFORE_SITTING_OUT) {
      const message = `The program sits out after failing ${this.failuresInARow} times in a row.`;
      return lostDecision(game, view, { kind: 'sat-out', message });
    }
    const startingMs = this.program ? 0 : STARTING_MS;
    const program = this.program ?? this.start();
    this.requireInStep(program);
    const reply = await program.ask(
      JSON.stringify(hostedView(game, view, randomKeyOf(random))),
      timeoutMs,
      startingMs,
    );
    if ('answer' in reply) {
      this.hasAnswered = true;
      this.failuresInARow = 0;
      const { action, fault } = readAnswer(game, reply.answer, view);
      return fault ? lostDecision(game, view, fault) : { action };
    }

    await this.close();
    this.failuresInARow++;
    const { failure, nearAnswer } = reply;
    const silence =
      failure === 'crash' ? 'ended without an answer' : `gave no answer in ${timeoutMs + startingMs} ms`;
    const cause = nearAnswer
      ? `printed a line that is not JSON from its first character to its last: ${storable(nearAnswer, MAX_QUOTE_LENGTH)}`
      : silence;
    if (this.hasAnswered || !this.seating.isOpening) {
      return lostDecision(game, view, {
        kind: nearAnswer ? 'malformed' : failure,
        message: `The program ${cause}.`,
      });
    }
    const rule = `For each line that it reads, it must print and flush one such as ${game.answer.example}.`;
    throw new PlayFailed('program', `"${this.command}" ${cause}. ${rule}`);
  }

  /** Throws if the program gave more answers than it was asked for, so that the episode is never scored. */
  async close(): Promise<void> {
    const { program } = this;
    this.program = undefined;
    if (!program) return;
    await program.stop();
    this.seating.host.programEnded(program.pid);
    this.requireInStep(program);
  }

  private start(): Program {
    this.program = new Program(this.command, this.game.answer.keys);
    this.seating.host.programStarted(this.program.pid);
    return this.program;
  }

  private requireInStep({ extraAnswer }: Program): void {
    if (extraAnswer === undefined) return;
    const keys = this.game.answer.keys.map((key) => `"${key}"`).join(' or ');
    throw new PlayFailed(
      'program',
      `"${this.command}" printed more than one JSON object with ${keys} for one view, so its answer cannot be told ` +
        `from its debugging. Print the debugging to stderr. The extra line was: ${storable(extraAnswer, MAX_QUOTE_LENGTH)}`,
    );
  }
}
