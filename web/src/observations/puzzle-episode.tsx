import { useState } from 'react';
import type { PuzzleAction, PuzzleView } from '#libs/puzzle-game';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { count, words } from '../design/format';
import { Columns, Panel } from '../design/panel';
import { Decisions } from './decisions';
import { type EpisodeProps, type Moment, openingStep } from './moments';
import styles from './puzzle-episode.module.css';

interface PuzzleReplay {
  rule: ({ op: string } & Record<string, string | number>)[];
  answers: unknown[];
}

const asText = (items: unknown) => JSON.stringify(items).replaceAll(',', ', ');

const Items = ({ of }: { of: unknown }) => <code className={styles.items}>{asText(of)}</code>;

function inWords(action: PuzzleAction): string {
  if ('answers' in action) return action.answers.length > 0 ? 'Answer' : 'No answer';
  return action.query ? `Ask ${asText(action.query)}` : 'Lose a query';
}

export function PuzzleEpisode({ episode, seat }: EpisodeProps) {
  const { rule, answers } = episode.replay as PuzzleReplay;
  const moments = episode.decisions.map((decision, step): Moment => ({
    ...decision,
    ...{ step, when: `Move ${step + 1}`, what: inWords(decision.action as PuzzleAction) },
  }));
  const [position, setPosition] = useState(openingStep(moments, seat));
  // A level ends with the answers, so the last view holds every query.
  const last = episode.decisions.at(-1)!;
  const { level, queries, challengeInputs } = last.view as PuzzleView;
  const given = (last.action as { answers: unknown[] }).answers;
  const known = [
    ...level.publicExamples.map((example) => ({ ...example, from: 'Example' })),
    ...queries.map((query, index) => ({ ...query, from: `Query ${index + 1}` })),
  ];
  const challenges = challengeInputs.map((input, index) => ({
    input,
    truth: answers[index],
    answer: given[index],
  }));
  return (
    <>
      <Panel title="The true rule" aside={count(rule.length, 'step')}>
        <ol className={styles.rule}>
          {rule.map(({ op, ...settings }, index) => (
            <li key={index}>
              <strong>{words(op)}</strong>
              {Object.entries(settings).map(([name, value]) => (
                <code key={name}>{`${name} ${value}`}</code>
              ))}
            </li>
          ))}
        </ol>
      </Panel>
      <Columns>
        <Panel title="What it knew" aside={count(queries.length, 'query', 'queries')} flush>
          <DataTable
            label="Examples and queries"
            rows={known}
            columns={[
              { heading: 'From', cell: ({ from }) => <span className="muted">{from}</span> },
              { heading: 'Input', cell: ({ input }) => <Items of={input} /> },
              { heading: 'Output', cell: ({ output }) => <Items of={output} /> },
            ]}
          />
        </Panel>
        <Panel title="What it answered" aside="All must be right">
          {challenges.map(({ input, truth, answer }, index) => {
            const isRight = answer !== undefined && asText(answer) === asText(truth);
            return (
              <dl key={index} className={styles.challenge}>
                <dt className="muted">Input</dt>
                <dd>
                  <Items of={input} />
                </dd>
                <dt>
                  <Badge tone={isRight ? 'good' : 'bad'}>{isRight ? 'Right' : 'Wrong'}</Badge>
                </dt>
                <dd>{answer === undefined ? 'No answer' : <Items of={answer} />}</dd>
                {!isRight && (
                  <>
                    <dt className="muted">Truth</dt>
                    <dd>
                      <Items of={truth} />
                    </dd>
                  </>
                )}
              </dl>
            );
          })}
        </Panel>
      </Columns>
      <Decisions {...{ episode, seat, moments, position }} onSeek={setPosition} />
    </>
  );
}
