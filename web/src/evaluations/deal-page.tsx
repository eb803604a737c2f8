import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { api } from '../api/client';
import type { Schemas } from '../api/shapes';
import { Choices } from '../design/choices';
import { signed, words } from '../design/format';
import { Page } from '../design/page';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { useReel } from '../playback/use-reel';
import { Stage } from '../playback/stage';
import { HandLog } from '../poker/hand/hand-log';
import { restAfter } from '../poker/hand/pacing';
import { PokerTable } from '../poker/table/poker-table';
import { useCredentials } from '../runs/key-gate';

export function DealPage() {
  const { id, deal } = useParams();
  const [side, setSide] = useState(0);
  const query = api.useQuery('get', '/api/evaluations/{id}/deals/{deal}', {
    params: { path: { id: id!, deal: Number(deal) } },
    headers: useCredentials(),
  });
  const sides = query.data?.hands.map(
    ({ side, netBb }, index) => [index, `${words(side)} ${signed(netBb, 1)} bb`] as const,
  );
  return (
    <Page
      layout="stage"
      game="poker"
      eyebrow={
        <>
          <Link to={`/evaluations/${id!}`}>Back to the report</Link>
          <Link to={`/evaluations/${id!}/observations/${deal!}`}>Each decision</Link>
        </>
      }
      title={`Deal ${deal!}: same cards, same seat`}
      actions={
        sides && <Choices label="Who holds the cards" options={sides} value={side} onChange={setSide} />
      }
    >
      <Loaded query={query}>{({ hands }) => <PlayedHand key={side} hand={hands[side]!} />}</Loaded>
    </Page>
  );
}

function PlayedHand({ hand: { frames, seat, side } }: { hand: Schemas['EvaluationHand'] }) {
  const { position, transport } = useReel({
    unit: 'Step',
    last: frames.length - 1,
    restMs: (step) => restAfter(frames[step]!),
  });
  const shown = frames.slice(0, position + 1);
  return (
    <Stage
      side={
        <Panel title={`As the ${side} played it`} flush>
          <HandLog frames={shown} />
        </Panel>
      }
    >
      <PokerTable frames={shown} nearest={seat} />
      {transport}
    </Stage>
  );
}
