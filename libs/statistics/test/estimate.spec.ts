import { estimateLead, estimateOf, estimateScore, momentsOf, studentQuantile } from '#libs/statistics';

describe('an interval', () => {
  const roundOf = (values) => ({ count: values.length, moments: momentsOf(values) });
  const around = (centre) => roundOf(Array.from({ length: 250 }, (_, deal) => centre + (deal % 2 ? 1 : -1)));
  const inErrors = ({ margin, standardError }) => margin / standardError;

  it("is Student's", () => {
    expect(inErrors(estimateOf([roundOf([-1, 1, -1, 1, -1, 1])]))).toBeCloseTo(2.571, 2);
  });

  it('is wider when two deals carry all the variance', () => {
    expect(inErrors(estimateOf([roundOf([5, -5, ...Array(248).fill(0)])]))).toBeCloseTo(2.776, 2);
  });

  it('rests on the rounds when they differ by more than chance', () => {
    expect(estimateOf([0, 0, 0, 0].map(around)).standardError).toBeCloseTo(1 / Math.sqrt(999), 6);
    expect(estimateOf([1, -1, 1, -1].map(around)).standardError).toBeCloseTo(1 / Math.sqrt(3), 6);
  });
});

describe('wins and losses', () => {
  const ends = ({ mean, margin }) => [mean - margin, mean + margin].map((end) => Number(end.toFixed(3)) + 0);

  it("get Wilson's interval", () => {
    expect(ends(estimateScore([...Array(8).fill(1), 0, 0], [0, 1], 1))).toEqual([0.49, 0.943]);
    expect(ends(estimateScore(Array(10).fill(0), [0, 1], 1))).toEqual([0, 0.278]);
  });

  it('that all agree still give a lead an interval of some width', () => {
    expect(ends(estimateLead(Array(20).fill(1), [0, 1], 1))).toEqual([0.735, 1.083]);
  });
});

it('two equal scores leave the mean open', () => {
  expect(estimateScore([3 / 7, 3 / 7], [0, 1], 1).margin).toBeGreaterThan(0.3);
});

it('two equal leads of a bounded score leave its sign open', () => {
  const { mean, margin } = estimateLead([4 / 7 - 1 / 7, 5 / 7 - 2 / 7], [0, 1], 1);
  expect(margin).toBeGreaterThan(mean);
});

it.each([
  [1, 1.959964, 12.706],
  [10, 1.959964, 2.228],
  [10, 3.290527, 4.587],
  [30, 3.290527, 3.646],
])("Student's t at %i degrees of freedom has the tail of %f at %f", (freedom, z, point) => {
  expect(studentQuantile(freedom, z)).toBeCloseTo(point, 2);
});
