import { Ajv2020 } from 'ajv/dist/2020.js';
import { emptyObservation, observe, PAYLOAD_DOCUMENTS, standingIn } from '#libs/qualifier-kernel';
import { after, attack, effect, give, move, pile, scene, wait } from './scene.js';
import { playMatch } from './simulation.js';

const IDS = [1, 2, 3, 4, 5, 6, 7, 8];
const stepsBetween = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

describe('an observation', () => {
  const { states } = playMatch('observed');

  it("shows 3 steps around, and only the observer's energy and goods", () => {
    const goods = [pile({ y: 0, bread: 1 }), pile({ y: 1, bread: 2 })];
    const observation = observe(
      scene([{ x: 6, y: 5, bread: 3 }, { bread: 1 }, { x: 6, y: 6 }], { goods }),
      2,
    );
    expect(observation.contestants).toEqual([
      { id: 1, x: 6, y: 5, health: 10 },
      { id: 2, x: 4, y: 4, health: 10, energy: 5, carrying: { bread: 1, circuit: 0 } },
    ]);
    expect(observation.goods).toEqual([goods[1]]);
    expect(observation.standing).toEqual([1, 2, 3]);
  });

  it('carries speech to those who were in sight of the speaker, for one turn', () => {
    const match = after(
      scene([{}, { x: 7 }, { x: 8 }]),
      { ...wait, say: 'Truce?' },
      move('east'),
      move('west'),
    );
    expect([1, 2, 3].map((id) => observe(match, id).heard)).toEqual([
      [],
      [{ speaker: 1, text: 'Truce?' }],
      [],
    ]);
    expect(observe(after(match, wait, wait, wait), 2).heard).toEqual([]);
  });

  it("shows a fight in sight, but not a far one, nor another's hunger", () => {
    const match = after(scene([{}, { energy: 0 }, { x: 6 }, { x: 0, y: 0 }]), attack(2), wait, wait, wait);
    const kinds = (id) => observe(match, id).seen.map(({ kind }) => kind);
    expect([2, 3, 4].map(kinds)).toEqual([['attacked', 'starved'], ['attacked'], []]);
  });

  it('stays the same when everything hidden from the observer is changed', () => {
    for (const match of states.slice(0, -1)) {
      for (const id of standingIn(match)) {
        const seen = observe(match, id);
        const self = match.contestants[id - 1];
        const isHidden = (cell) => stepsBetween(self, cell) > seen.sight;
        const farCorner = { x: self.x < 4 ? 8 : 0, y: self.y < 4 ? 8 : 0 };
        const redrawn = {
          ...match,
          seed: 'another',
          deck: match.deck.filter((card) => card.first_turn <= match.turn + 1),
          goods: [...match.goods.filter((one) => !isHidden(one)), pile({ ...farCorner, bread: 9 })],
          contestants: match.contestants.map((other) =>
            other === self
              ? self
              : {
                  ...other,
                  energy: 7,
                  carrying: { bread: 4, circuit: 2 },
                  ...(isHidden(other) && { ...farCorner, health: 13 }),
                },
          ),
        };
        expect(observe(redrawn, id)).toEqual(seen);
      }
    }
  });

  it('of an eliminated contestant gives its place and never changes again', () => {
    for (const { id, eliminated } of states.at(-1).contestants.filter((one) => one.eliminated)) {
      const last = observe(states[eliminated.turn], id);
      expect(last).toMatchObject({
        legal_actions: [],
        standing: [],
        goods: [],
        result: { eliminated_on_turn: eliminated.turn },
      });
      expect(observe(states.at(-1), id)).toEqual(last);
    }
  });

  it('fits the published schema, in the lobby and to the end', () => {
    const fits = new Ajv2020().compile(PAYLOAD_DOCUMENTS['observation.json']);
    const observations = [
      emptyObservation(0),
      ...states.flatMap((match) => IDS.map((id) => observe(match, id))),
    ];
    expect(observations.filter((observation) => !fits(observation))).toEqual([]);
  });

  it('stays under 4 KB with everybody in reach and goods on every cell', () => {
    const goods = Array.from({ length: 81 }, (_, cell) =>
      pile({ x: cell % 9, y: Math.floor(cell / 9), bread: 10, circuit: 1 }),
    );
    const deck = [effect('supply_drop', { first_turn: 40, last_turn: 41, at: { x: 4, y: 4 } })];
    const crowd = scene(
      IDS.map(() => ({ health: 20, energy: 0, bread: 4, circuit: 2 })),
      { goods, deck, turn: 40 },
    );
    const match = after(crowd, ...IDS.map((id) => give((id % 8) + 1, 'circuit')));
    expect(JSON.stringify(observe(match, 1)).length).toBeLessThan(4000);
  });
});
