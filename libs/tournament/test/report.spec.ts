import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { packReport } from '../report-data.js';
import { observationKey } from '../report-format.js';

const unpack = (packed) => JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());

/** Text that hardly compresses. */
const noise = (seed, length) =>
  createHash('shake256', { outputLength: length * 0.75 })
    .update(seed)
    .digest('base64');

function resultsOf(count, errorLength) {
  const names = Array.from({ length: count }, (_, index) => `player ${index}`);
  const links = (first) => [0, 1, 2].map((nth) => ({ opponent: null, number: first + nth, score: 0 }));
  const standings = names.map((player, index) => ({
    ...{ player, rank: index + 1, faulty: links(1), worst: links(11), best: links(21) },
    firstFaults: [{ message: noise(player, errorLength) }],
  }));
  const pairs = names.flatMap((a, index) =>
    names.slice(index + 1).map((b, gap) => ({ a, b, difference: Math.sin(index * count + gap) })),
  );
  return { players: names.map((name) => ({ name })), games: { poker: { standings, pairs } }, overall: null };
}

const SYSTEM = noise('system', 20_000);

const showing = (lengthFor) => async (place) => {
  const messages = [
    { role: 'system', content: SYSTEM },
    { role: 'user', content: noise(JSON.stringify(place), lengthFor(place)) },
  ];
  return { episodes: [{ decisions: [{ calls: [{ messages }] }] }] };
};

const pack = (results, show, room) => packReport(results, show, { budgetBytes: room, room });
const holds = (data, { players }, player, number) =>
  observationKey(players, { game: 'poker', player, opponent: null, number }) in data.observations;

describe("a report's data", () => {
  it('is whole for a small tournament, and holds a system prompt once', async () => {
    const results = resultsOf(4, 100);
    const data = await pack(
      results,
      showing(() => 100),
      60_000,
    );
    expect(unpack(data.results)).toEqual(results);
    expect([Object.keys(data.observations).length, data.linked]).toEqual([36, 36]);
    expect(data.systemPrompts.map(unpack)).toEqual([SYSTEM]);
  });

  it("fits its room with 300 players, and keeps every standing, neighbours' pairs and each player's first fault", async () => {
    const results = resultsOf(300, 8000);
    const data = await pack(
      results,
      showing(() => 1000),
      1_000_000,
    );
    expect(JSON.stringify(data).length).toBeLessThanOrEqual(1_000_000);
    const { standings, pairs } = unpack(data.results).games.poker;
    expect(standings).toHaveLength(300);
    expect(standings[0].firstFaults[0].message).toMatch(/cut short\)$/);
    expect(pairs).toContainEqual(results.games.poker.pairs.at(-1));
    expect(pairs.length).toBeLessThan(5000);
    expect([holds(data, results, 'player 299', 1), holds(data, results, 'player 0', 2)]).toEqual([
      true,
      false,
    ]);
  });

  it('passes over an observation that is too large, and holds those after it', async () => {
    const results = resultsOf(2, 100);
    const data = await pack(
      results,
      showing(({ number }) => (number === 1 ? 100_000 : 100)),
      60_000,
    );
    expect(Object.keys(data.observations)).toHaveLength(16);
    expect(data.systemPrompts).toHaveLength(1);
  });
});
