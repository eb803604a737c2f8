import { policyNamed } from '#libs/holdem-bots';
import { compare } from './contenders.js';

/** Calls like `call`, but for the spots where it folds. */
const foldingWhen = (isSpot) => ({
  decide: (view) => (isSpot(view) ? { action: 'fold' } : policyNamed('call').decide(view)),
});

describe('the result', () => {
  it('is the blinds, exactly, for a player who raises against one who folds', async () => {
    expect((await compare(['minraise', 'fold'], 40)).result).toEqual({
      score: 75,
      bbPer100: 75,
      ci95: [75, 75],
      verdict: 'better',
      hands: 80,
      varianceReduction: null,
      rawBbPer100: 75,
      differingDeals: 40,
      dealsToSettle: null,
    });
    expect((await compare(['fold', 'minraise'], 40)).result).toMatchObject({
      bbPer100: -75,
      verdict: 'worse',
    });
  });

  it('against a field is the difference of the two win rates', async () => {
    // Against `fold`, `minraise` wins half a blind in the big blind and a whole one on the button.
    const { result } = await compare(['minraise', foldingWhen(() => true), 'fold'], 40);
    expect(result).toMatchObject({ bbPer100: 75, hands: 160 });
  });

  it('is zero for a randomised player against itself', async () => {
    const { result, report } = await compare(['random', 'random'], 100);
    expect(result).toMatchObject({
      ci95: [0, 0],
      verdict: 'inconclusive',
      varianceReduction: null,
      differingDeals: 0,
    });
    expect(report.mostDifferent).toEqual([]);
  });

  it('is inconclusive with too few differing deals, however clear they are, and says how many would do', async () => {
    const { result } = await compare(['minraise', 'fold'], 20);
    expect(result).toMatchObject({ ci95: [75, 75], verdict: 'inconclusive', dealsToSettle: 60 });
  });

  it('needs fewer hands than a plain match', async () => {
    expect((await compare(['pressure', 'tight'], 1000)).result.varianceReduction).toBeGreaterThan(2.5);
  });
});

describe('the report', () => {
  it('puts a leak at its position and street, and shows deals with it', async () => {
    const leaky = foldingWhen(({ street, seat, button }) => street === 'turn' && seat === button);
    const { result, report } = await compare([leaky, 'call', 'call', 'call'], 60);
    const touched = (splits) => splits.filter(({ differingDeals }) => differingDeals > 0);
    const all = { bbPer100: result.bbPer100, ci95: result.ci95, differingDeals: 60 };
    expect(touched(report.byPosition)).toEqual([{ position: 'BTN', ...all }]);
    expect(touched(report.byStreet)).toEqual([{ street: 'turn', ...all }]);

    expect(report.mostDifferent).toHaveLength(10);
    const { holeCards, differenceBb, hands } = report.mostDifferent[0];
    expect(hands.map(({ hand, seat }) => hand.players[seat])).toMatchObject([
      { name: 'entrant 0', holeCards, shown: null },
      { name: 'call', holeCards, shown: expect.any(String) },
    ]);
    expect(differenceBb).toBe(-1 - hands[1].netBb);
  });

  it('has splits that add up to the result', async () => {
    const { result, report } = await compare(['gto-lite', 'pressure'], 300);
    for (const splits of [report.byPosition, report.byStreet]) {
      expect(splits.reduce((sum, { bbPer100 }) => sum + bbPer100, 0)).toBeCloseTo(result.bbPer100, 1);
    }
  });

  it("counts each side's faults over all blocks, and keeps the first", async () => {
    const faulty = () => ({
      decide: (_, __, deal) => ({
        action: { action: 'fold' },
        fault: deal > 1 ? { kind: 'error', message: 'Oops.' } : undefined,
      }),
    });
    const { report } = await compare(['minraise', faulty], 260);
    expect(report.candidate).toMatchObject({ decisions: 260, firstFaults: [] });
    expect(report.baseline).toMatchObject({
      faults: { error: 518 },
      firstFaults: [{ kind: 'error', deal: 2 }],
    });
  });
});
