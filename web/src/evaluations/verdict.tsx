import clsx from 'clsx';
import type { Schemas } from '../api/shapes';
import { Figure, Figures } from '../design/figures';
import { count, number, signed, words } from '../design/format';
import { GAMES } from '../observations/games';
import { intervalOf, LeadBar } from './lead-bar';
import { progressOf } from './progress';
import styles from './verdict.module.css';

interface VerdictProps {
  evaluation: Schemas['EvaluationView'];
  result: Schemas['EvaluationResult'];
}

function inASentence({ evaluation: { game, candidate, baseline }, result }: VerdictProps): string {
  const { verdict, score, differingDeals, dealsToSettle } = result;
  if (verdict !== 'inconclusive') {
    const { unit, range } = GAMES[game];
    const way = verdict === 'better' ? 'leads' : 'trails';
    const size = Math.abs(score);
    const lead = range ? `${number(100 * size, 1)} points in the ${unit}` : `${number(size, 1)} ${unit}`;
    return `${candidate} ${way} ${baseline} by about ${lead}.`;
  }
  if (differingDeals === 0) return 'The two played every deal alike.';
  const advice = dealsToSettle
    ? ` About ${count(dealsToSettle, 'deal')} would show a lead of this size.`
    : '';
  return `The difference may be luck.${advice}`;
}

export function Verdict({ evaluation, result }: VerdictProps) {
  const { game } = evaluation;
  const { verdict, score } = result;
  const { difference, range, shortUnit } = GAMES[game];
  return (
    <section className={clsx(styles.verdict, styles[verdict])} aria-label="Verdict">
      <div>
        <h2>{words(verdict)}</h2>
        <p>{inASentence({ evaluation, result })}</p>
      </div>
      <div className={styles.scale}>
        <LeadBar game={game} lead={result} />
        <p className="eyebrow">
          <span>← Worse</span>
          <span>0</span>
          <span>Better →</span>
        </p>
      </div>
      <Figures>
        <Figure label={range ? 'Lead, in points' : shortUnit} note={`95%: ${intervalOf(game, result)}`}>
          {difference(score)}
        </Figure>
        {game === 'poker' ? (
          <PokerFigures result={result} />
        ) : (
          <SideFigures evaluation={evaluation} result={result} />
        )}
      </Figures>
    </section>
  );
}

function PokerFigures({ result }: Pick<VerdictProps, 'result'>) {
  const { rawBbPer100, hands, differingDeals, varianceReduction } = result;
  return (
    <>
      <Figure label="With luck left in" note="bb / 100">
        {signed(rawBbPer100!, 1)}
      </Figure>
      <Figure label="Hands" note={`${count(differingDeals!, 'deal')} differed`}>
        {number(hands!)}
      </Figure>
      <Figure label="Less variance" note="than a plain match">
        {typeof varianceReduction === 'number' ? `${number(varianceReduction, 1)}×` : '–'}
      </Figure>
    </>
  );
}

function SideFigures({ evaluation, result }: VerdictProps) {
  const { score, observation } = GAMES[evaluation.game];
  return (
    <>
      {(['candidate', 'baseline'] as const).map((side) => {
        const own = result[side]!;
        const means = Object.entries(own.measures).map(([name, mean]) => `mean ${name}: ${number(mean, 2)}`);
        return (
          <Figure key={side} label={side} note={means.join(', ')}>
            {score(own.score)}
          </Figure>
        );
      })}
      <Figure label={observation[1]} note={`${number(result.differing!)} differed`}>
        {number(progressOf(evaluation).size)}
      </Figure>
    </>
  );
}
