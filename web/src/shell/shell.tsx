import { useEffect, useRef } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { AccountLink } from '../account/account-link';
import { accentOf } from '../design/page';
import mark from './mark.svg';
import styles from './shell.module.css';

const SECTIONS = [
  { to: '/poker', text: 'Poker', game: 'poker' },
  { to: '/qualifier', text: 'Qualifier', game: 'qualifier' },
  { to: '/puzzles', text: 'Puzzles', game: 'puzzles' },
  { to: '/ladders', text: 'Ladders', game: undefined },
  { to: '/contests', text: 'Contests', game: undefined },
] as const;

export function Shell() {
  const main = useRef<HTMLElement>(null);
  const { pathname, key } = useLocation();
  const isFirstPage = key === 'default';

  // A link that leaves with its page would drop the keyboard back at the top of the document.
  useEffect(() => {
    if (!isFirstPage && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [pathname, isFirstPage]);

  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#main">
        Skip to the content
      </a>
      <header className={styles.header}>
        <Link className={styles.brand} to="/">
          <img src={mark} alt="" width={34} height={34} />
          Agent Arena
        </Link>
        <nav className={styles.sections} aria-label="Sections">
          {SECTIONS.map(({ to, text, game }) => (
            <NavLink key={to} to={to} style={accentOf(game)}>
              {text}
            </NavLink>
          ))}
        </nav>
        <AccountLink />
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <Outlet />
      </main>
      <footer className={styles.footer}>
        <span>Results with error bars. Replays that anyone can check.</span>
        <nav aria-label="For agents and their authors">
          <Link to="/tournaments">Tournaments</Link>
          <Link to="/evaluations">Evaluations</Link>
          <a href="/api/docs">Poker guide</a>
          <a href="/v1/rules.md">Qualifier rules</a>
          <a href="/docs/agent-quickstart">Puzzle guide</a>
          <a href="/console">API console</a>
        </nav>
      </footer>
      {/* Every page that is loaded afresh has the same key, and would open where the last one was scrolled to. */}
      <ScrollRestoration getKey={({ key, pathname }) => (key === 'default' ? pathname : key)} />
    </div>
  );
}
