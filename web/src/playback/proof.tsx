import { Download } from 'lucide-react';
import { ButtonLink } from '../design/button';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { Snippet } from '../design/snippet';

interface ProofProps {
  seedHash: string;
  playHash?: string;
  /** None until the match has ended. */
  downloads: { text: string; url: string; file: string }[];
}

export function Proof({ seedHash, playHash, downloads }: ProofProps) {
  return (
    <Panel title="Check it yourself">
      <p className="muted">
        The seed's hash is public from the start. <code>arena&nbsp;verify</code> checks a replay against it,
        move by move.
      </p>
      <Snippet label="Seed hash">{seedHash}</Snippet>
      {playHash && <Snippet label="Hash of all moves">{playHash}</Snippet>}
      {downloads.length > 0 && (
        <Row>
          {downloads.map(({ text, url, file }) => (
            <ButtonLink key={url} size="small" to={url} download={file} reloadDocument>
              <Download size={15} /> {text}
            </ButtonLink>
          ))}
        </Row>
      )}
    </Panel>
  );
}
