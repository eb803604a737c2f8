import { ErrorBar } from '../design/error-bar';
import { number } from '../design/format';

export interface Skill {
  rating: number;
  mu: number;
  provisional: boolean;
}

/** The rating is the low end of the estimate's error bar, so the high end lies as far above. */
const highEnd = ({ mu, rating }: Skill) => 2 * mu - rating;

export function SkillBar({ skill, among }: { skill: Skill; among: readonly Skill[] }) {
  const { rating, mu, provisional } = skill;
  return (
    <ErrorBar
      value={mu}
      low={rating}
      high={highEnd(skill)}
      axis={[Math.min(...among.map((each) => each.rating)), Math.max(...among.map(highEnd))]}
      tentative={provisional}
      label={`About ${number(mu, 1)}, between ${number(rating, 1)} and ${number(highEnd(skill), 1)}`}
    />
  );
}
