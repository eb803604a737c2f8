import { Link } from 'react-router';
import type { ObservationLink } from '#libs/tournament';
import { number as inDigits } from '../design/format';
import type { Game } from '../design/page';
import { GAMES, observationName } from '../observations/games';
import styles from './report.module.css';
import { addressOf, useSource } from './source';

export function PlayerLink({ game, player }: { game: string; player: string }) {
  return (
    <Link className="name" to={addressOf({ game, player })}>
      {player}
    </Link>
  );
}

interface ObservationLinksProps {
  game: Game;
  player: string;
  links: readonly ObservationLink[];
  /** Shows only each one's number. */
  short?: boolean;
}

export function ObservationLinks({ game, player, links, short }: ObservationLinksProps) {
  const { holds } = useSource();
  return (
    <span className={short ? styles.chips : styles.links}>
      {links.map(({ opponent, number, score }, index) => {
        const place = { game, player, opponent, number };
        const against = opponent === null ? '' : ` against ${opponent}`;
        const name = `${observationName(game, number)}${against}: ${GAMES[game].outcome(score)}`;
        const text = short ? inDigits(number) : name;
        return holds?.(place) === false ? (
          <span key={index} className="muted" title="There was no room for it in this file.">
            {text}
          </span>
        ) : (
          <Link key={index} to={addressOf(place)} title={name} aria-label={name}>
            {text}
          </Link>
        );
      })}
    </span>
  );
}
