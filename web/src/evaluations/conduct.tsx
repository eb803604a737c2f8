import type { Schemas } from '../api/shapes';
import { Faults, totalOf } from '../agents/faults';
import { Figure, Figures } from '../design/figures';
import { number } from '../design/format';
import { Columns, Panel } from '../design/panel';
import { Problem } from '../design/states';

interface ConductProps {
  evaluation: Schemas['EvaluationView'];
  report: Schemas['EvaluationReport'];
}

export function Conduct({ evaluation, report }: ConductProps) {
  return (
    <Columns>
      <Side role="Candidate" name={evaluation.candidate} conduct={report.candidate} />
      <Side role="Baseline" name={evaluation.baseline} conduct={report.baseline} />
      {evaluation.field.length > 0 && <Side role="All together" name="The field" conduct={report.field} />}
    </Columns>
  );
}

function Side({
  role,
  name,
  conduct,
}: {
  role: string;
  name: string;
  conduct: Schemas['EvaluationConduct'];
}) {
  const { decisions, faults, firstFaults, model } = conduct;
  return (
    <Panel title={name} aside={role}>
      <Figures>
        <Figure label="Decisions">{number(decisions)}</Figure>
        <Figure label="Faults" note={<Faults faults={faults} />}>
          {number(totalOf(faults))}
        </Figure>
        {model.calls > 0 && (
          <Figure label="Model cost" note={`${number(model.inputTokens + model.outputTokens)} tokens`}>
            {model.costUsd === null ? 'Unknown' : `$${number(model.costUsd, 2)}`}
          </Figure>
        )}
      </Figures>
      {firstFaults.map(({ kind, message, line, deal }) => (
        <Problem key={kind}>
          Deal {number(deal)}
          {line && `, line ${line}`}: {message}
        </Problem>
      ))}
    </Panel>
  );
}
