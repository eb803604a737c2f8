import type { TranscriptEntry } from '#libs/model-players';
import { dollars, number } from '../design/format';
import { Problem } from '../design/states';
import { Verbatim } from '../design/verbatim';

export function ModelCalls({ calls }: { calls: readonly TranscriptEntry[] }) {
  return calls.map((call, index) => (
    <ModelCall key={index} call={call} title={`Call ${index + 1} of ${calls.length}`} />
  ));
}

function ModelCall({ call, title }: { call: TranscriptEntry; title: string }) {
  const { messages, reply, failure, unusable, tokens, costUsd, latencyMs, settings } = call;
  const facts = [
    title,
    settings.model,
    tokens && `${number(tokens.input)} tokens in, ${number(tokens.output)} out`,
    costUsd !== null && dollars(costUsd),
    `${number(latencyMs)} ms`,
  ];
  return (
    <>
      <h4 className="eyebrow name">{facts.filter(Boolean).join(' · ')}</h4>
      {messages.map(({ role, content }, index) => (
        <Verbatim
          key={index}
          label={role === 'system' ? 'System prompt' : 'Prompt'}
          folded={role === 'system'}
        >
          {content}
        </Verbatim>
      ))}
      {reply?.reasoning && <Verbatim label="Reasoning">{reply.reasoning}</Verbatim>}
      {reply && (
        <Verbatim label="Reply" marked>
          {reply.text}
        </Verbatim>
      )}
      {reply && reply.finishReason !== 'stop' && (
        <Problem>The reply was cut off: {reply.finishReason}.</Problem>
      )}
      {unusable && <Problem>The reply could not be used. {unusable.message}</Problem>}
      {failure && <Problem>The call failed. {failure.message}</Problem>}
    </>
  );
}
