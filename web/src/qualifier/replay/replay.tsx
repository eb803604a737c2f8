import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { CopyLink } from '../../design/copy-button';
import { Columns } from '../../design/panel';
import { Proof } from '../../playback/proof';
import { numberWithin, useAddress } from '../../playback/use-address';
import { useReel } from '../../playback/use-reel';
import { Placings } from './placings';
import { restAfterTurn, Scene } from './scene';
import { TurnDecisions } from './turn-decisions';

export function Replay({ replay }: { replay: Schemas['QualifierReplay'] }) {
  const { frames, match_id: id } = replay;
  const last = frames.length - 1;
  const [search] = useSearchParams();
  const {
    position: turn,
    transport,
    scrub,
  } = useReel({
    unit: 'Turn',
    last,
    start: search.has('turn') ? numberWithin(search.get('turn'), 0, last) : undefined,
    restMs: (turn) => restAfterTurn(frames[turn]!),
  });
  const [followed, setFollowed] = useState(
    search.has('follow') ? numberWithin(search.get('follow'), 1, frames[0]!.contestants.length) : null,
  );
  const link = `/qualifier/matches/${id}?turn=${turn}${followed ? `&follow=${followed}` : ''}`;
  useAddress(link);

  return (
    <>
      <Scene
        replay={replay}
        turn={turn}
        transport={transport}
        followed={followed}
        onFollow={setFollowed}
        aside={<CopyLink to={link} label="Link" />}
      />
      <TurnDecisions replay={replay} turn={turn} followed={followed} onSeek={scrub} />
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
