import type { Schemas } from '../../api/shapes';
import { Field, textIn } from '../form';
import { fromField, inField, READERS_ZONE } from '../local-time';
import type { Organised } from './use-organised';

const FORMATS = [
  ['', 'Whatever suits the class'],
  ['round-robin', 'Everyone meets everyone'],
  ['field', 'Everyone meets built-in players'],
] as const;

export function SettingsFields({ contest }: { contest?: Organised }) {
  return (
    <>
      <Field label="Title" name="title" required maxLength={120} defaultValue={contest?.title} />
      <Field
        {...{ label: 'Deadline', name: 'deadline', type: 'datetime-local', step: 'any', required: true }}
        hint={`In your time zone, ${READERS_ZONE}.`}
        defaultValue={contest && inField(contest.deadline)}
      />
      <Field
        label="Marks to beat"
        name="marks"
        hint="Built-in players, such as: tight, reference."
        defaultValue={contest?.marks.join(', ')}
      />
      <Field label="The final" name="format" options={FORMATS} defaultValue={contest?.format ?? ''} />
      <Field
        label="Size of the final"
        name="size"
        type="number"
        min={1}
        hint="Deals, matches or levels. Empty for the usual."
        defaultValue={contest?.size ?? ''}
      />
      <Field
        label="Clock (ms)"
        name="startMs"
        type="number"
        required
        hint="Also the most for one decision."
        defaultValue={contest?.clock.startMs ?? 1000}
      />
      <Field
        label="Gained with each decision (ms)"
        name="incrementMs"
        type="number"
        required
        defaultValue={contest?.clock.incrementMs ?? 10}
      />
    </>
  );
}

/** A field cannot hold a deadline exactly, so one that was not edited is sent as it was. */
export function settingsIn(data: FormData, contest?: Organised) {
  const deadline = fromField(textIn(data, 'deadline'));
  return {
    title: textIn(data, 'title'),
    deadline: contest && deadline === fromField(inField(contest.deadline)) ? contest.deadline : deadline,
    marks: textIn(data, 'marks')
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean),
    format: (textIn(data, 'format') || null) as Schemas['OrganisersContest']['format'],
    size: Number(textIn(data, 'size')) || null,
    clock: { startMs: Number(data.get('startMs')), incrementMs: Number(data.get('incrementMs')) },
  };
}
