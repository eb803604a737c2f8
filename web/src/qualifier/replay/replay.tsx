import { useSearchParams } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { Columns } from '../../design/panel';
import { Proof } from '../../playback/proof';
import { numberWithin, useAddress } from '../../playback/use-address';
import { useReel } from '../../playback/use-reel';
import { Placings } from './placings';
import { restAfterTurn, Scene } from './scene';

export function Replay({ replay }: { replay: Schemas['QualifierReplay'] }) {
  const { frames, match_id: id } = replay;
  const last = frames.length - 1;
  const [search] = useSearchParams();
  const { position: turn, transport } = useReel({
    unit: 'Turn',
    last,
    start: search.has('turn') ? numberWithin(search.get('turn'), 0, last) : undefined,
    restMs: (turn) => restAfterTurn(frames[turn]!),
  });
  useAddress(`/qualifier/matches/${id}?turn=${turn}`);

  return (
    <>
      <Scene replay={replay} turn={turn} transport={transport} />
      <Columns wide>
        <Placings replay={replay} />
        <Proof
          seedHash={replay.seed_hash}
          downloads={[{ text: 'Replay', url: `/v1/matches/${id}/replay`, file: `${id}.json` }]}
        />
      </Columns>
    </>
  );
}
