import type { Options, Team } from 'openskill';

/** OpenSkill's own defaults: the luck in one match, and the least that a variance is scaled by. */
const BETA = 25 / 6;
const KAPPA = 0.0001;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * The Plackett-Luce model for teams of one, with Efron's rule for ties: those who tie take equal parts of all the
 * places that they cover. OpenSkill's own rule has them share one place, which leaves joint winners below the third.
 * Sigma falls at the model's full rate. OpenSkill slows it, which leaves it several times the real error.
 */
export function plackettLuceWithTies(teams: Team[], { rank }: Options = {}): Team[] {
  const spread = Math.sqrt(sum(teams.map(([skill]) => skill!.sigma ** 2 + BETA ** 2)));
  const players = teams.map(([skill], index) => ({
    ...skill!,
    place: rank![index]!,
    strength: Math.exp(skill!.mu / spread),
  }));

  // The model draws places from the top. Tied players are drawn together: each place removes an equal part of each of
  // them.
  const draws = players.map(({ place }, index) => {
    const tied = players.filter((other) => other.place === place);
    const partLeft = 1 - tied.indexOf(players[index]!) / tied.length;
    const stakes = players.map((other) =>
      other.place < place ? 0 : other.strength * (other.place === place ? partLeft : 1),
    );
    return stakes.map((stake) => stake / sum(stakes));
  });

  return players.map(({ mu, sigma }, index) => {
    const chances = draws.map((draw) => draw[index]!);
    const information = sum(chances.map((chance) => chance * (1 - chance))) * (sigma / spread) ** 2;
    return [
      {
        mu: mu + ((1 - sum(chances)) * sigma ** 2) / spread,
        sigma: sigma * Math.sqrt(Math.max(1 - information, KAPPA)),
      },
    ];
  });
}
