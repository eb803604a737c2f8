import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { Columns, Panel } from '../design/panel';
import { Verbatim } from '../design/verbatim';
import { FaultFigures, ModelFigures } from '../observations/conduct-figures';
import { FirstFaults } from '../observations/first-faults';
import { observationName, observationOf } from '../observations/games';

interface ConductProps {
  evaluation: Schemas['EvaluationView'];
  report: Schemas['EvaluationReport'];
}

export function Conduct({ evaluation, report }: ConductProps) {
  const { id, game, candidate, baseline, field } = evaluation;

  function side(role: string, name: string, conduct: Schemas['EvaluationConduct']) {
    const { decisions, faults, firstFaults, logs, model } = conduct;
    const lines = logs.map((line) => `${observationName(game, observationOf(game, line))}: ${line.text}`);
    return (
      <Panel title={name} aside={role}>
        <FaultFigures decisions={decisions} faults={faults} />
        <ModelFigures use={model} />
        <FirstFaults
          game={game}
          faults={firstFaults}
          where={(number) => (
            <Link to={`/evaluations/${id}/observations/${number}`}>{observationName(game, number)}</Link>
          )}
        />
        {lines.length > 0 && <Verbatim label="The first lines that it printed">{lines.join('\n')}</Verbatim>}
      </Panel>
    );
  }

  return (
    <Columns>
      {side('Candidate', candidate, report.candidate)}
      {side('Baseline', baseline, report.baseline)}
      {field.length > 0 && side('All together', 'The field', report.field)}
    </Columns>
  );
}
