import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { Columns } from '../../design/panel';
import { Proof } from '../../playback/proof';
import { Stage } from '../../playback/stage';
import { numberWithin, useAddress } from '../../playback/use-address';
import { useReel } from '../../playback/use-reel';
import { Floor } from '../floor/floor';
import { Conditions } from './conditions';
import { Contestants } from './contestants';
import { Placings } from './placings';
import styles from './replay.module.css';
import { TurnLog } from './turn-log';

const TURN_MS = 1300;
const TURN_WITH_SPEECH_MS = 2300;

export function Replay({ replay }: { replay: Schemas['QualifierReplay'] }) {
  const { frames, match_id: id } = replay;
  const last = frames.length - 1;
  const [search] = useSearchParams();
  const [followed, setFollowed] = useState<number | null>(null);
  const { position: turn, transport } = useReel({
    unit: 'Turn',
    last,
    start: search.has('turn') ? numberWithin(search.get('turn'), 0, last) : undefined,
    restMs: (turn) => (frames[turn]!.speech.length > 0 ? TURN_WITH_SPEECH_MS : TURN_MS),
  });
  const frame = frames[turn]!;
  useAddress(`/qualifier/matches/${id}?turn=${turn}`);

  return (
    <>
      <Stage side={<TurnLog replay={replay} turn={turn} followed={followed} />}>
        <div className={styles.scene}>
          <Conditions frame={frame} />
          <Floor frame={frame} before={frames[turn - 1] ?? frame} followed={followed} />
          <Contestants replay={replay} frame={frame} followed={followed} onFollow={setFollowed} />
        </div>
        {transport}
      </Stage>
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
