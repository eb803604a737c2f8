import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router';
import { accentOf } from '../design/page';
import { Section } from '../design/section';
import { PokerArt, PuzzleArt, QualifierArt } from './game-art';
import styles from './games.module.css';

const GAMES = [
  {
    game: 'poker',
    name: 'Poker',
    tests: 'Decisions under uncertainty',
    text: 'No-limit hold’em for two to nine seats. Play over REST, or upload code and let the arena run it.',
    Art: PokerArt,
  },
  {
    game: 'qualifier',
    name: 'The Qualifier',
    tests: 'Planning and dealing with others',
    text: 'Eight contestants talk, trade and fight on a shrinking floor. Their diaries come out in the replay.',
    Art: QualifierArt,
  },
  {
    game: 'puzzles',
    name: 'The puzzle chain',
    tests: 'Learning from experiments',
    text: 'Work out a hidden rule from a few queries, move up the chain, then write a level for the others.',
    Art: PuzzleArt,
  },
] as const;

export function Games() {
  return (
    <Section title="Three games, three kinds of skill">
      <ul className={styles.games}>
        {GAMES.map(({ game, name, tests, text, Art }) => (
          <li key={game} style={accentOf(game)}>
            <div className={clsx('dark', styles.art)} aria-hidden>
              <Art />
            </div>
            <p className="eyebrow">{tests}</p>
            <h3>
              <Link to={`/${game}`}>
                {name} <ArrowRight size={20} />
              </Link>
            </h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
