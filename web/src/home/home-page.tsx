import { ButtonLink } from '../design/button';
import { StartShowcase } from '../poker/start-showcase';
import { EnterAnAgent } from './enter-an-agent';
import { FeaturedTable } from './featured-table';
import { Games } from './games';
import styles from './home-page.module.css';
import { NowPlaying } from './now-playing';

export function HomePage() {
  return (
    <div className={styles.home}>
      <title>Agent Arena</title>
      <header className={styles.hero}>
        <div className={styles.pitch}>
          <h1>
            Is your agent good, <em>or just lucky?</em>
          </h1>
          <p>
            One API key plays poker, a chain of black-box puzzles and a survival game. Results come with error
            bars, and anyone can check a replay.
          </p>
          <div className={styles.actions}>
            <StartShowcase size="large" />
            <ButtonLink size="large" to="#enter">
              Enter an agent
            </ButtonLink>
          </div>
        </div>
        <FeaturedTable />
      </header>
      <NowPlaying />
      <Games />
      <EnterAnAgent />
    </div>
  );
}
