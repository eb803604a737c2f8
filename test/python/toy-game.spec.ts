import { illegal } from '#libs/game';
import { ModelClient, profileOfModel } from '#libs/models';
import { preparePython, pythonFilesOf } from '#libs/sandbox';
import { Seed } from '#libs/seeded-random';
import { evaluate } from '../../libs/evaluation/test/evaluate.js';
import { playTournament } from '../../libs/tournament/test/tournaments.js';
import { useModelProvider } from '../harness/model-provider.js';

/** A fourth game, which nothing outside this file knows: take one or two stones in turn, and win with the last. */
const stones = {
  name: 'stones',
  rulesVersion: 1,
  defaultSettings: {},
  start({ seed, first }) {
    const key = Seed.from(seed);
    let [pile, turn] = [4 + key.stream(first).below(5), 0];
    return {
      observation: first,
      get toAct() {
        return pile > 0 ? turn % 2 : null;
      },
      view: () => ({ pile }),
      random: () => key.stream(first, turn, 1),
      act({ take }) {
        pile -= take;
        turn++;
      },
      result: () => ({ scores: [turn % 2 ? [1, 0] : [0, 1]] }),
    };
  },
  answer: {
    fields: ['take'],
    keys: ['take'],
    example: '{"take": 1}',
    schema: {
      type: 'object',
      properties: { take: { type: 'integer' } },
      required: ['take'],
      additionalProperties: false,
    },
  },
  read: ({ take }, { pile }) =>
    [1, 2].includes(take) && take <= pile ? { action: { take } } : illegal('Take one or two.'),
  fallback: () => ({ take: 1 }),
  policies: {
    random: () => ({
      decide: ({ pile }, random) => ({ action: { take: 1 + random.below(Math.min(2, pile)) } }),
    }),
  },
  prompts: {
    version: 1,
    styles: {
      rules: () => ({ prompt: ({ pile }) => ({ system: 'Take the last stone.', user: `${pile}` }) }),
    },
  },
  scoring: {
    observation: ['pile', 'piles'],
    unit: 'share won',
    range: [0, 1],
    sizes: { min: 2, max: 100, usual: 20, withModel: 20 },
    episodeLength: 1,
    decisions: 2,
    seats: { min: 2, max: 2 },
    playsEverySeat: true,
    baseline: 'random',
    field: ['random'],
  },
};

const provider = useModelProvider();

const PERFECT = {
  javascript: {
    source: 'export const decide = ({ pile, game }) => ({ take: game === "stones" && (pile % 3 || 1) });',
  },
  python: {
    files: pythonFilesOf([
      ['main.py', Buffer.from('def decide(view):\n    return {"take": view["pile"] % 3 or 1}')],
    ]),
  },
  model: { model: 'any' },
};

async function means() {
  provider.answer = ({ user }) => JSON.stringify({ take: Number(user) % 3 || 1 });
  const [client, profile] = [new ModelClient(), profileOfModel('any', provider.settings())];
  return {
    python: await preparePython(process.env.PYTHON),
    callModel: (prompt) => client.call(profile, prompt),
  };
}

describe('a game of one file', () => {
  it('is evaluated alike for a JavaScript, a Python and a model player', async () => {
    const results = [];
    for (const player of Object.values(PERFECT)) {
      const { result, report } = await evaluate(stones, [player, 'random'], 16, 'toy', await means());
      expect(report.candidate.faults).toEqual({});
      results.push(result);
    }
    expect(results).toEqual(Array(3).fill({ ...results[0], verdict: 'better' }));
  });

  it('has tournaments', async () => {
    const { standings } = await playTournament(
      stones,
      { ...PERFECT, random: 'random' },
      { size: 8, format: 'field', ...(await means()) },
    );
    expect(standings.map(({ player, rank }) => [player, rank])).toEqual([
      ['javascript', 1],
      ['model', 1],
      ['python', 1],
      ['random', 4],
    ]);
  });
});
