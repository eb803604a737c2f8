import { poker } from '#libs/holdem-game';
import { scoreTournament, standingsCsv } from '#libs/tournament';
import { qualifierWithHouse } from '../../qualifier-game/test/house-field.js';
import { compare } from '../../holdem-evaluation/test/contenders.js';
import { playTournament } from './tournaments.js';

const scoresIn = ({ standings }) => Object.fromEntries(standings.map(({ player, score }) => [player, score]));

describe('a tournament', () => {
  it('of two gives the figure and the verdict of an evaluation', async () => {
    const { standings, pairs } = await playTournament(poker, { a: 'tight', b: 'call' }, { size: 300 });
    const { result } = await compare(['tight', 'call'], 300);
    expect([standings[0].score, ...standings[0].ci95]).toEqual(
      [result.score, ...result.ci95].map((figure) => expect.closeTo(figure, 1)),
    );
    expect(pairs).toMatchObject([
      { a: 'a', b: 'b', verdict: result.verdict, headToHead: standings[0].score },
    ]);
  });

  it('gives the same figures whatever the order of its players and of its blocks', async () => {
    const players = { a: 'tight', b: 'call', c: 'random' };
    const { results, plan, played } = await playTournament(poker, players, { size: 40 });
    const reversed = await playTournament(poker, Object.fromEntries(Object.entries(players).reverse()), {
      size: 40,
    });
    expect(reversed.results.games).toEqual(results.games);
    expect(
      await scoreTournament(
        plan,
        () => played.toReversed(),
        () => poker,
      ),
    ).toEqual(results);
  });

  it('in the field format scores a player alike whoever else takes part', async () => {
    const run = (players) => playTournament(qualifierWithHouse, players, { size: 14, format: 'field' });
    const [few, more] = [
      await run({ a: 'hunter', b: 'random' }),
      await run({ c: 'forager', a: 'hunter', b: 'random' }),
    ];
    expect(scoresIn(more)).toMatchObject(scoresIn(few));
    expect(few.pairs).toMatchObject([{ a: 'a', verdict: 'better', headToHead: null }]);
  });

  it("lets no player that fails every decision feed the others' scores", async () => {
    const players = { a: 'tight', b: 'call' };
    const failing = await playTournament(
      poker,
      { ...players, c: { source: 'export const decide = () => 1;' } },
      { size: 20 },
    );
    expect(failing.standings).toEqual((await playTournament(poker, players, { size: 20 })).standings);
    expect(failing.unranked).toEqual([
      { player: 'c', cause: expect.stringContaining('decide must return an object') },
    ]);
  });

  it('keeps names as text in a spreadsheet, and numbers as numbers', async () => {
    const { results } = await playTournament(poker, { '=1+1': 'minraise', 'a,"b"': 'fold' }, { size: 10 });
    expect(standingsCsv(results).split('\n').slice(1, 3)).toEqual([
      expect.stringMatching(/^"poker","'=1\+1","ranked",75,75,75,1,/),
      expect.stringMatching(/^"poker","a,""b""","ranked",-75,-75,-75,2,/),
    ]);
  });
});
