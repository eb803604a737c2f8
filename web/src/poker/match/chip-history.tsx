import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client';
import { KEEP_FRESH } from '../../api/query-client';
import { Choices } from '../../design/choices';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { SeatName } from '../../design/seat-mark';
import { Empty, Loaded } from '../../design/states';
import { StackChart } from './stack-chart';
import type { Match, Playhead } from './use-playhead';

const MEASURES = [
  ['stacks', 'Stacks'],
  ['nets', 'Winnings'],
] as const;

export function ChipHistory({
  match: { matchId: id, config },
  playhead,
}: {
  match: Match;
  playhead: Playhead;
}) {
  // Rebuys and resets make a stack say little about who is ahead.
  const [measure, setMeasure] = useState<'stacks' | 'nets'>(
    config.rebuyOnBust || config.resetStacks ? 'nets' : 'stacks',
  );
  const series = api.useQuery(
    'get',
    '/api/matches/{id}/stacks',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => state.data?.status === 'running' && KEEP_FRESH.refetchInterval },
  );

  function pick(hand: number) {
    playhead.player.pause();
    playhead.goTo({ hand, step: 0 });
  }

  return (
    <Panel
      title="Chips, hand by hand"
      aside={<Choices label="Chart" options={MEASURES} value={measure} onChange={setMeasure} />}
    >
      <Loaded query={series}>
        {({ points, names }) =>
          points.length < 2 ? (
            <Empty icon={ChartLine} title="The chart starts after the first hand" />
          ) : (
            <>
              <StackChart
                label={`Chart of each seat's ${measure === 'nets' ? 'winnings' : 'stack'} after each hand`}
                points={points.map((point) => ({ handNumber: point.handNumber, chips: point[measure] }))}
                hand={playhead.hand}
                onPick={pick}
              />
              <Row loose>
                {names.map((name, seat) => (
                  <small key={seat}>
                    <SeatName seat={seat}>{name}</SeatName>
                  </small>
                ))}
              </Row>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
