import { type ComponentProps, type ReactNode, useId } from 'react';
import { explain } from '../api/refusal';
import { Button } from '../design/button';
import { Problem } from '../design/states';
import styles from './form.module.css';

export interface Progress {
  isPending: boolean;
  error: unknown;
}

export const Refused = ({ progress: { error } }: { progress: Progress }) =>
  Boolean(error) && <Problem>{explain(error)}</Problem>;

interface FormProps {
  submit: string;
  tone?: 'primary' | 'plain' | 'danger';
  progress: Progress;
  onSubmit: (data: FormData) => void;
  children: ReactNode;
}

/** What was typed stays after a refusal, to be corrected. */
export function Form({ submit, tone = 'primary', progress, onSubmit, children }: FormProps) {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      <div className={styles.fields}>{children}</div>
      <Button type="submit" tone={tone} disabled={progress.isPending}>
        {submit}
      </Button>
      <Refused progress={progress} />
    </form>
  );
}

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  /** Makes it a list to choose from. */
  options?: readonly (readonly [value: string, text: string])[];
}

export function Field({ label, hint, options, ...input }: FieldProps) {
  const id = useId();
  const shared = { id, 'aria-describedby': hint && `${id}-hint` };
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select {...shared} name={input.name} defaultValue={input.defaultValue}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        <input {...shared} {...input} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const textIn = (data: FormData, name: string) => (data.get(name) as string).trim();
