import { addModelUse, type Game, NO_MODEL_USE, type Player } from '#libs/game';
import {
  type AgentLimits,
  type Interpreter,
  JavaScriptSandbox,
  PythonSandbox,
  type Watch,
} from '#libs/sandbox';
import { randomKeyOf } from './answers.js';
import { HostedCode, termsFor } from './code/hosted-code.js';
import type { Place, PlayerHost } from './player-host.js';
import { ProgramPlayer } from './program/program-player.js';
import { type CodeSpec, isCode, type ModelSpec, type PlayerSpec } from './spec.js';
import { statedLimitsOf } from './stated-limits.js';
import { styleOf } from './version.js';

/** What the players of one run share. It is plain data. */
export interface PlayerTerms {
  readonly limits: AgentLimits;
  /** Needed if any player is Python. */
  readonly python: Interpreter | null;
  /** Whether code has `tools.llm`. */
  readonly offersModels: boolean;
}

export interface Seating extends Pick<Place, 'player' | 'seating' | 'seat'> {
  readonly host: PlayerHost;
  /** Whether these are the player's first decisions of the run. */
  readonly isOpening: boolean;
  readonly watch?: { readonly by: Watch; readonly seat: number };
}

/** A player of any kind, for one seat of one episode. */
export function openPlayer(game: Game, spec: PlayerSpec, terms: PlayerTerms, seating: Seating): Player {
  if ('policy' in spec) return game.policies[spec.policy]!();
  if ('command' in spec) return new ProgramPlayer(game, spec.command, terms.limits.decideTimeoutMs, seating);
  return isCode(spec) ? codePlayer(game, spec, terms, seating) : modelPlayer(game, spec, terms, seating);
}

function modelPlayer(
  game: Game,
  { preset }: ModelSpec,
  { limits }: PlayerTerms,
  { host, player, seating, seat }: Seating,
): Player {
  const prompter = game.prompts.styles[styleOf(game, preset)]!();
  let decisions = 0;
  let callsLeft = statedLimitsOf(limits).llmMaxCalls;
  return {
    async decide(view, _, observation) {
      const place = { player, observation, seating, seat, decision: decisions++ };
      const choice = await host.askForAction(place, prompter.prompt(view), view, callsLeft);
      if (callsLeft) callsLeft -= choice.model!.calls + (choice.fault?.kind === 'provider-timeout' ? 1 : 0);
      return choice;
    },
    observe: (news, at) => prompter.observe?.(news, at),
  };
}

function codePlayer(
  game: Game,
  spec: CodeSpec,
  { limits, python, offersModels }: PlayerTerms,
  where: Seating,
): Player {
  const { host, player, seating, seat, watch } = where;
  const terms = termsFor(game, limits);
  const sandbox =
    'source' in spec
      ? new JavaScriptSandbox(spec.source, terms, { watch })
      : new PythonSandbox(spec.files, terms, python!);
  const code = new HostedCode(game, sandbox, limits, offersModels);
  let [decisions, calls] = [0, 0];
  return {
    async decide(view, random, observation) {
      const randomKey = randomKeyOf(random);
      const decision = decisions++;
      let { choice, logs, runningMs } = await code.step(view, randomKey);
      if (choice) return { ...choice, logs, runningMs };

      let model = NO_MODEL_USE;
      while (!choice) {
        const place = { player, observation, seating, seat, decision };
        const answers = await Promise.all(
          code.state.waiting!.prompts.map((prompt) => host.askForText(place, prompt, calls++)),
        );
        for (const answer of answers) model = addModelUse(model, answer.model);
        const step = await code.step(
          view,
          randomKey,
          answers.map(({ reply }) => reply),
        );
        ({ choice } = step);
        logs = [...logs, ...step.logs];
        runningMs += step.runningMs;
      }
      return { ...choice, logs, runningMs, model };
    },
    close: () => sandbox.close(),
  };
}
