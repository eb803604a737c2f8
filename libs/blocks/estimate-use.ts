import type { Game } from '#libs/game';
import type { ModelProfile } from '#libs/models';
import { isModel, type ModelSpec, type PlayerSpec, styleOf } from '#libs/players';
import { type Block, setupOf } from './block.js';

/** A chosen value. JSON and numbers take more tokens than prose, which has about four characters to one. */
const CHARACTERS_PER_TOKEN = 3;
const SAMPLED_DECISIONS = 400;

/** What one model player is expected to use. Retries, and a model's hidden reasoning, come on top. */
export interface ExpectedUse {
  readonly player: number;
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Null for a model with no prices. */
  readonly costUsd: number | null;
}

/**
 * Estimates each model player's use without calling it. The game's baseline plays in its place, and the prompts are
 * measured.
 */
export async function estimateUse(
  blocks: readonly Block[],
  specs: readonly PlayerSpec[],
  gameNamed: (name: string) => Game,
  profileOf: (spec: ModelSpec) => ModelProfile | undefined,
): Promise<ExpectedUse[]> {
  const uses: ExpectedUse[] = [];
  for (const [player, spec] of specs.entries()) {
    if (!isModel(spec)) continue;
    let [calls, inputTokens, outputTokens] = [0, 0, 0];
    for (const name of new Set(blocks.map(({ game }) => game))) {
      const own = blocks.filter(({ game, players }) => game === name && players.includes(player));
      if (own.length === 0) continue;
      const game = gameNamed(name);
      const count =
        game.scoring.decisions *
        own.reduce((sum, block) => sum + seatsTaken(block, block.players.indexOf(player)), 0);
      const sizes = await sampleSizes(game, own[0]!, styleOf(game, spec.preset));
      calls += count;
      inputTokens += Math.round((count * sizes.prompt) / CHARACTERS_PER_TOKEN);
      outputTokens += Math.round((count * sizes.answer) / CHARACTERS_PER_TOKEN);
    }
    const prices = profileOf(spec)?.usdPerMillionTokens;
    const costUsd = prices ? (inputTokens * prices.input + outputTokens * prices.output) / 1e6 : null;
    if (calls > 0) uses.push({ player, calls, inputTokens, outputTokens, costUsd });
  }
  return uses;
}

/** Counted once for each observation. */
const seatsTaken = ({ rounds }: Block, place: number) =>
  rounds.reduce(
    (sum, { count, seatings }) => sum + count * seatings.flat().filter((sitter) => sitter === place).length,
    0,
  );

/** The mean characters of a prompt and of an answer, over the start of a block's first episode. */
async function sampleSizes(
  game: Game,
  block: Block,
  style: string,
): Promise<{ prompt: number; answer: number }> {
  const setup = setupOf(block, block.rounds[0]!);
  const play = game.start(setup);
  const players = Array.from({ length: setup.seats }, () => game.policies[game.scoring.baseline]!());
  const prompter = game.prompts.styles[style]!();
  let [decisions, prompt, answer] = [0, 0, 0];
  for (
    let seat = play.toAct;
    seat !== null && decisions < SAMPLED_DECISIONS;
    seat = play.toAct, decisions++
  ) {
    const { system, user } = prompter.prompt(play.view());
    const { action } = await players[seat]!.decide(play.view(), play.random(), play.observation);
    prompt += system.length + user.length;
    answer += JSON.stringify(action).length;
    play.act(action);
  }
  return { prompt: prompt / decisions, answer: answer / decisions };
}
