import { type ReactNode, useState } from 'react';
import { Button } from '../design/button';
import type { Game } from '../design/page';
import { GAMES } from './games';
import styles from './open-observation.module.css';

interface OpenObservationProps {
  game: Game;
  size: number;
  onOpen: (observation: number) => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks for any observation by its number. */
export function OpenObservation({ game, size, onOpen, children }: OpenObservationProps) {
  const [text, setText] = useState('1');
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onOpen(Number(text));
      }}
    >
      <label>
        Any {GAMES[game].observation[0]}
        <input
          type="number"
          required
          min={1}
          max={size}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {children}
      <Button type="submit" size="small">
        Open
      </Button>
    </form>
  );
}
