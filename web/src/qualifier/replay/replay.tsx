import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { Columns } from '../../design/panel';
import { Proof } from '../../playback/proof';
import { Scrubber } from '../../playback/scrubber';
import { Stage } from '../../playback/stage';
import { Transport } from '../../playback/transport';
import { numberWithin, useAddress } from '../../playback/use-address';
import { useAdvance, usePlayer } from '../../playback/use-player';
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
  const [turn, setTurn] = useState(numberWithin(search.get('turn'), 0, last));
  const [followed, setFollowed] = useState<number | null>(null);
  const player = usePlayer(!search.has('turn'));
  const frame = frames[turn]!;

  useAddress(`/qualifier/matches/${id}?turn=${turn}`);
  useAdvance(player, String(turn), frame.speech.length > 0 ? TURN_WITH_SPEECH_MS : TURN_MS, () =>
    turn < last ? setTurn(turn + 1) : player.pause(),
  );

  const move = (label: string, to: number) => ({
    label,
    go: to !== turn && to >= 0 && to <= last && (() => setTurn(to)),
  });

  function play() {
    if (turn === last) setTurn(0);
    player.play();
  }

  function scrub(to: number) {
    player.pause();
    setTurn(to);
  }

  return (
    <>
      <Stage side={<TurnLog replay={replay} turn={turn} followed={followed} />}>
        <div className={styles.scene}>
          <Conditions frame={frame} />
          <Floor frame={frame} before={frames[turn - 1] ?? frame} followed={followed} />
          <Contestants replay={replay} frame={frame} followed={followed} onFollow={setFollowed} />
        </div>
        <Transport
          player={player}
          onPlay={play}
          skipBack={move('Opening', 0)}
          stepBack={move('Previous turn', turn - 1)}
          stepOn={move('Next turn', turn + 1)}
          skipOn={move('Last turn', last)}
        >
          <Scrubber label="Turn" min={0} max={last} value={turn} onChange={scrub} />
        </Transport>
      </Stage>
      <Columns>
        <Placings replay={replay} />
        <Proof
          seedHash={replay.seed_hash}
          downloads={[{ text: 'Replay', url: `/v1/matches/${id}/replay`, file: `${id}.json` }]}
        />
      </Columns>
    </>
  );
}
