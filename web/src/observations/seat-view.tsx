import { CopyButton } from '../design/copy-button';
import { Row } from '../design/row';
import { Verbatim } from '../design/verbatim';
import { Download } from '../runs/download';
import styles from './seat-view.module.css';

const FILE = 'view.json';

interface SeatViewProps {
  view: object;
  randomKey: string | null;
  folded?: boolean;
}

/** What a seat was shown for one decision, ready for `arena try`. */
export function SeatView({ view, randomKey, folded }: SeatViewProps) {
  const json = asJson(view);
  return (
    <>
      <Verbatim label="What the player saw" folded={folded}>
        {json}
      </Verbatim>
      <Row>
        <CopyButton text={json} label="Copy view" />
        <Download name={FILE} get={() => Promise.resolve({ data: new Blob([`${json}\n`]) })} />
      </Row>
      <p className={styles.command}>
        See what your own bot does here:{' '}
        <code>
          npx --no-install arena try bot.py {FILE}
          {randomKey && ` --random-key ${randomKey}`}
        </code>
      </p>
    </>
  );
}

/** A line for each field: fully indented JSON would give every card a line. */
function asJson(view: object): string {
  const fields = Object.entries(view).map(
    ([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}`;
}
