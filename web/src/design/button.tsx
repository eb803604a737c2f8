import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';

interface Look {
  tone?: 'primary' | 'plain' | 'danger';
  size?: 'small' | 'large';
}

const classOf = ({ tone = 'plain', size }: Look) => clsx(styles.button, styles[tone], size && styles[size]);

export function Button({ tone, size, ...props }: Look & ComponentProps<'button'>) {
  return <button type="button" className={classOf({ tone, size })} {...props} />;
}

export function ButtonLink({ tone, size, ...props }: Look & ComponentProps<typeof Link>) {
  return <Link className={classOf({ tone, size })} {...props} />;
}

interface IconButtonProps extends Pick<Look, 'tone'> {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** Unlike `disabled`, this keeps the keyboard's focus on a button that was pressed until it ran out. */
  spent?: boolean;
}

export function IconButton({ icon: Icon, label, tone, onClick, spent }: IconButtonProps) {
  return (
    <button
      type="button"
      className={clsx(classOf({ tone }), styles.icon)}
      aria-label={label}
      title={label}
      aria-disabled={spent}
      onClick={spent ? undefined : onClick}
    >
      <Icon size={18} />
    </button>
  );
}
