import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { Faults, totalOf } from '../../agents/faults';
import { Badge } from '../../design/badge';
import { ButtonLink } from '../../design/button';
import { Figure, Figures } from '../../design/figures';
import { number } from '../../design/format';
import { Page } from '../../design/page';
import { Panel } from '../../design/panel';
import { Caveat, Empty } from '../../design/states';
import styles from './log.module.css';

export function LogPage({ game, children }: { game: 'poker' | 'qualifier'; children: ReactNode }) {
  const { agentId, matchId } = useParams();
  return (
    <Page
      game={game}
      eyebrow={<Link to={`/me/agents/${agentId!}`}>Back to the agent</Link>}
      title="Match log"
      lead="What your agent printed, and what went wrong with its moves. Spectators do not see this."
      actions={<ButtonLink to={`/${game}/matches/${matchId!}`}>Watch the match</ButtonLink>}
    >
      {children}
    </Page>
  );
}

interface Line {
  /** A link to the moment in the replay. */
  where?: ReactNode;
  /** `log` for what was printed, or else a fault's kind. */
  kind: string;
  text: string;
  line?: number;
  traceback?: string;
}

interface SeatLogProps {
  title: string;
  report: { decisions: number; faults: Record<string, number>; runningMs: number; sittingOut: boolean };
  lines: Line[];
}

export function SeatLog({
  title,
  report: { decisions, faults, runningMs, sittingOut },
  lines,
}: SeatLogProps) {
  const hasFaults = totalOf(faults) > 0;
  return (
    <Panel title={title}>
      <Figures>
        <Figure label="Decisions">{number(decisions)}</Figure>
        <Figure label="Faults" note={<Faults faults={faults} />}>
          {number(totalOf(faults))}
        </Figure>
        <Figure label="Per decision">{decisions > 0 ? `${number(runningMs / decisions, 1)} ms` : '–'}</Figure>
      </Figures>
      {sittingOut && (
        <Caveat>It missed three decisions in a row, so the arena stopped waiting for it.</Caveat>
      )}
      {lines.length === 0 ? (
        <Empty
          icon={ScrollText}
          title={hasFaults ? 'This match kept only the count' : 'No prints and no faults'}
        />
      ) : (
        <ol className={styles.lines}>
          {lines.map(({ where, kind, text, line, traceback }, index) => (
            <li key={index}>
              {where}
              <code>
                {kind !== 'log' && (
                  <>
                    <Badge tone="bad">{line ? `${kind}, line ${line}` : kind}</Badge>{' '}
                  </>
                )}
                {text}
                {traceback && <span className="muted">{`\n${traceback}`}</span>}
              </code>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
