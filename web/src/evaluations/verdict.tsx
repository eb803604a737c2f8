import clsx from 'clsx';
import type { Schemas } from '../api/shapes';
import { Figure, Figures } from '../design/figures';
import { count, number, signed, words } from '../design/format';
import { intervalOf, LeadBar } from './lead-bar';
import styles from './verdict.module.css';

interface VerdictProps {
  evaluation: Schemas['EvaluationView'];
  result: Schemas['EvaluationResult'];
}

function inASentence({ evaluation: { candidate, baseline }, result }: VerdictProps): string {
  const { verdict, bbPer100, differingDeals, dealsToSettle } = result;
  if (verdict !== 'inconclusive') {
    const way = verdict === 'better' ? 'leads' : 'trails';
    return `${candidate} ${way} ${baseline} by about ${number(Math.abs(bbPer100), 1)} big blinds per 100 hands.`;
  }
  if (differingDeals === 0) return 'The two played every deal alike.';
  const advice = dealsToSettle
    ? ` About ${count(dealsToSettle, 'deal')} would show a lead of this size.`
    : '';
  return `The difference may be luck.${advice}`;
}

export function Verdict({ evaluation, result }: VerdictProps) {
  const { verdict, bbPer100, rawBbPer100, hands, differingDeals, varianceReduction } = result;
  return (
    <section className={clsx(styles.verdict, styles[verdict])} aria-label="Verdict">
      <div>
        <h2>{words(verdict)}</h2>
        <p>{inASentence({ evaluation, result })}</p>
      </div>
      <div className={styles.scale}>
        <LeadBar lead={result} />
        <p className="eyebrow">
          <span>← Worse</span>
          <span>0</span>
          <span>Better →</span>
        </p>
      </div>
      <Figures>
        <Figure label="bb / 100" note={`95%: ${intervalOf(result)}`}>
          {signed(bbPer100, 1)}
        </Figure>
        <Figure label="With luck left in" note="bb / 100">
          {signed(rawBbPer100, 1)}
        </Figure>
        <Figure label="Hands" note={`${count(differingDeals, 'deal')} differed`}>
          {number(hands)}
        </Figure>
        <Figure label="Less variance" note="than a plain match">
          {varianceReduction === null ? '–' : `${number(varianceReduction, 1)}×`}
        </Figure>
      </Figures>
    </section>
  );
}
