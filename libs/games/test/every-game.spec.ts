import fc from 'fast-check';
import { playEpisode, replayEpisode } from '#libs/game';
import { GAME_NAMES, gameNamed } from '#libs/games';
import { readAnswer } from '#libs/models';

const SEEDS = ['one', 'two', 'three', 'four', 'five', 'six'];

/** What a view must not hold, from the episode's end. The rules' own suite also redraws all that is hidden. */
const LEAKS_IN = {
  poker({ view, seat }, { hands }) {
    const hand = hands.find(({ handNumber }) => handNumber === view.handNumber);
    const hidden = [
      ...hand.board.slice(view.board.length),
      ...hand.players.flatMap((other) => (other.seat === seat ? [] : other.holeCards)),
    ];
    const text = JSON.stringify({ ...view, lastHand: null });
    const mucked = view.lastHand?.players.filter(({ shown, holeCards }) => !shown && holeCards) ?? [];
    return [...hidden.filter((card) => text.includes(`"${card}"`)), ...mucked];
  },
  qualifier({ view: { observation, contestant_id: id } }) {
    const self = observation.contestants.find((each) => each.id === id);
    const isFar = ({ x, y }) => Math.abs(x - self.x) + Math.abs(y - self.y) > observation.sight;
    const rivals = observation.contestants.filter((other) => other !== self);
    return [
      ...rivals.filter((rival) => isFar(rival) || 'energy' in rival || 'carrying' in rival),
      ...observation.goods.filter(isFar),
    ];
  },
  puzzles({ view }, { level }) {
    const text = JSON.stringify(view);
    return [
      '"op"',
      ...level.challengeInputs.map((input) => `"output":${JSON.stringify(level.run(input))}`),
    ].filter((part) => text.includes(part));
  },
};

describe.each(GAME_NAMES)('an episode of %s', (name) => {
  const game = gameNamed(name);
  const { seats, episodeLength } = game.scoring;
  const setupOf = (seed) => ({
    seed: `seed-${seed}`,
    rulesVersion: game.rulesVersion,
    settings: game.defaultSettings,
    seats: Math.min(seats.max, seats.min + SEEDS.indexOf(seed)),
    first: 1 + SEEDS.indexOf(seed),
    count: Math.min(episodeLength, 8),
  });
  const play = (seed, player = game.policies.random) =>
    playEpisode(game, setupOf(seed), Array.from({ length: setupOf(seed).seats }, player));
  const decisionsOf = (seed, record) => {
    const decisions = [];
    const result = replayEpisode(game, setupOf(seed), JSON.parse(JSON.stringify(record)), (decision) =>
      decisions.push(decision),
    );
    return { decisions, result };
  };

  it('is the same for the same seed, and another for another', async () => {
    const records = await Promise.all(
      [...SEEDS, SEEDS[0]].map(async (seed) => JSON.stringify((await play(seed)).record)),
    );
    expect(records.at(-1)).toBe(records[0]);
    expect(new Set(records).size).toBe(SEEDS.length);
  });

  it.each(SEEDS)('with the seed %s replays to its scores, and no view holds what is hidden', async (seed) => {
    const { record, result } = await play(
      seed,
      game.policies[seed === 'one' ? game.scoring.baseline : 'random'],
    );
    const { decisions, result: again } = decisionsOf(seed, record);
    expect(again.scores).toEqual(result.scores);
    expect(decisions.flatMap((decision) => LEAKS_IN[name](decision, result))).toEqual([]);
    expect(JSON.stringify(decisions)).not.toContain(`seed-${seed}`);
    expect(decisions.filter(({ action, view }) => game.read(action, view).fault)).toEqual([]);
  });

  it('ends when every decision is the fallback', async () => {
    const { result } = await play('one', () => ({ decide: (view) => ({ action: game.fallback(view) }) }));
    expect(result.scores).toHaveLength(setupOf('one').count);
  });

  it('reads any answer as an action that can be played, or as a fault', () => {
    const [view, words] = [
      game.start(setupOf('one')).view(),
      ['call', 'raise', 'move', 'give', 'bread', 'north'],
    ];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(...words),
      fc.array(fc.integer({ min: -30, max: 30 })),
      fc.nat(2000),
    );
    const answers = fc.record(Object.fromEntries(game.answer.fields.map((field) => [field, value])), {
      requiredKeys: [],
    });
    fc.assert(
      fc.property(answers, (answer) => {
        const { action, fault } = game.read(answer, view);
        if (fault) expect(['malformed', 'illegal']).toContain(fault.kind);
        else game.start(setupOf('one')).act(action);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("has prompts that start alike, and reads a model's copy of a legal action", async () => {
    const { decisions } = decisionsOf('two', (await play('two')).record);
    for (const prompter of Object.values(game.prompts.styles)) {
      expect(new Set(decisions.map(({ view }) => prompter().prompt(view).system)).size).toBe(1);
    }
    for (const { view, action } of game.prompts.form ? decisions : []) {
      expect(readAnswer(JSON.stringify(action), game.prompts.form(view)).ok).toBe(true);
    }
  });
});
