import type { ModelUse } from '#libs/game';
import { Faults, totalOf } from '../agents/faults';
import { Figure, Figures } from '../design/figures';
import { compact, dollars, number } from '../design/format';

export function FaultFigures({ decisions, faults }: { decisions: number; faults: Record<string, number> }) {
  return (
    <Figures>
      <Figure label="Decisions">{number(decisions)}</Figure>
      <Figure label="Faults" note={<Faults faults={faults} />}>
        {number(totalOf(faults))}
      </Figure>
    </Figures>
  );
}

export function ModelFigures({ use }: { use: ModelUse | null }) {
  if (!use?.calls) return null;
  return (
    <Figures>
      <Figure label="Model cost" note={use.costUsd === null && 'Unknown'}>
        {use.costUsd === null ? '–' : dollars(use.costUsd)}
      </Figure>
      <Figure label="Calls">{number(use.calls)}</Figure>
      <Figure label="Tokens" note={`${compact(use.outputTokens)} of them out`}>
        {compact(use.inputTokens + use.outputTokens)}
      </Figure>
      <Figure label="Unusable replies" note={`${number(use.mendedReplies)} mended by asking again`}>
        {number(use.unusableReplies)}
      </Figure>
    </Figures>
  );
}
