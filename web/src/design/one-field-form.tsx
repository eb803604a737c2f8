import { type ComponentProps, useId, useState } from 'react';
import { explain } from '../api/refusal';
import { Button } from './button';
import styles from './one-field-form.module.css';
import { Problem } from './states';

interface OneFieldFormProps extends Pick<ComponentProps<'input'>, 'type' | 'placeholder' | 'autoComplete'> {
  label: string;
  submit: string;
  /** `clear` empties the field. Until it is called, what was typed stays, to be corrected. */
  onSubmit: (value: string, clear: () => void) => void;
  progress: { isPending: boolean; error: unknown };
}

export function OneFieldForm({ label, submit, onSubmit, progress, ...input }: OneFieldFormProps) {
  const id = useId();
  const [value, setValue] = useState('');
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(value.trim(), () => setValue(''));
      }}
    >
      <label htmlFor={id}>{label}</label>
      <div className={styles.row}>
        <input
          id={id}
          required
          autoComplete="off"
          spellCheck={false}
          aria-invalid={Boolean(progress.error)}
          value={value}
          onChange={(event) => setValue(event.target.value)}
          {...input}
        />
        <Button type="submit" tone="primary" disabled={progress.isPending}>
          {submit}
        </Button>
      </div>
      {Boolean(progress.error) && <Problem>{explain(progress.error)}</Problem>}
    </form>
  );
}
