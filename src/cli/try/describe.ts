import type { Fault } from '#libs/game';
import type { TranscriptEntry } from '#libs/model-players';
import { describeModelUse } from '../play/words.js';
import type { Tried } from './ask-player.js';

const block = (title: string, text: string) => `${title}\n${text.trimEnd().replace(/^/gm, '  ')}`;

/** What the player printed and its model said, in that order, and last what it did. */
export function describeTried(name: string, tried: Tried): string {
  const { logs = [], model } = tried.choice;
  return [
    logs.length > 0 && block('It printed:', logs.join('\n')),
    ...tried.calls.flatMap(describeCall),
    model && describeModelUse(name, model),
    describeMove(name, tried),
  ]
    .filter(Boolean)
    .join('\n');
}

function describeCall({ reply, unusable, failure }: TranscriptEntry): string[] {
  if (!reply) return [`A model call failed. ${failure.message}`];
  return [
    ...(reply.reasoning ? [block('The model reasoned:', reply.reasoning)] : []),
    block('The model replied:', reply.text),
    ...(unusable ? [`The reply could not be used. ${unusable.message}`] : []),
  ];
}

function describeMove(name: string, { answer, choice: { action, fault } }: Tried): string {
  const played = JSON.stringify(action);
  if (!fault) return `${name} plays ${played}, which is legal.`;
  const what = answer
    ? `${name} answers ${JSON.stringify(answer)}, which is ${fault.kind}: ${fault.message}`
    : `${name} fails${placeOf(fault)} (${fault.kind}): ${fault.message}`;
  return [what, fault.traceback?.trimEnd(), `The game would play ${played} for it.`]
    .filter(Boolean)
    .join('\n');
}

function placeOf({ whileLoading, file, line }: Fault): string {
  return [whileLoading && ' while loading', file && ` in ${file}`, line && ` at line ${line}`]
    .filter(Boolean)
    .join('');
}
