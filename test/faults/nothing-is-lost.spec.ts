import { setTimeout as sleep } from 'node:timers/promises';
import { Seed, shuffled } from '#libs/seeded-random';
import { useOwnArena } from '../harness/use-arena.js';
import { faultsOf } from './faults.js';
import { PokerPlay } from './poker-play.js';
import { PuzzlePlay } from './puzzle-play.js';
import { QualifierPlay } from './qualifier-play.js';
import { StubbornClient } from './stubborn-client.js';

// The seed picks the order of the faults and the pauses between them. Where each one lands is up to the machine.
const SEED = process.env.FAULTS_SEED ?? '1';
const ROUNDS = Number(process.env.FAULTS_ROUNDS ?? 1);

const arena = useOwnArena({
  topology: 'cluster',
  apis: 2,
  workers: 2,
  settings: { QUALIFIER_TURN_SECONDS: '4' },
});

const registerSome = (count) => Promise.all(Array.from({ length: count }, () => arena.register()));

test(
  'through every fault, each acknowledged move is stored once, all matches end and the totals equal a recount',
  async () => {
    const seed = Seed.from(SEED);
    const round = { isOn: true, thinkingMs: 50, random: seed.derive('play').stream() };
    const client = await new StubbornClient().connect(arena.address);
    const games = [PokerPlay, PuzzlePlay, QualifierPlay].map((Play) => new Play(client, round));
    const [[onlooker], ...entrants] = await Promise.all([1, 0, 3, 4].map(registerSome));

    async function inflictFaults() {
      const random = seed.derive('faults').stream();
      const faults = Object.values(faultsOf(arena, onlooker.key));
      for (let done = 0; done < ROUNDS; done++) {
        for (const inflict of shuffled(faults, random)) {
          await sleep(500 + random.below(1500));
          await inflict();
        }
      }
      round.isOn = false;
    }
    await Promise.all([inflictFaults(), ...games.map((game, index) => game.play(entrants[index]))]).finally(
      () => (round.isOn = false),
    );

    for (const game of games) await game.verify();
    expect((await arena.get('/api/admin/set-aside', { key: arena.adminToken })).body).toEqual({
      work: [],
      total: 0,
    });

    const counts = {
      ...Object.fromEntries(games.map((game) => [`moves in ${game.constructor.name}`, game.acknowledged])),
      'lost answers': client.lostAnswers,
      '503s': client.unavailable,
    };
    process.stdout.write(`Seed ${SEED}: ${JSON.stringify(counts)}\n`);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  },
  ROUNDS * 400_000,
);
