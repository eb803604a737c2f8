import { Download } from 'lucide-react';
import { ButtonLink } from '../design/button';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { Snippet } from '../design/snippet';

interface ProofProps {
  seedHash: string;
  /** None until the match has ended. */
  downloads: { text: string; url: string; file: string }[];
}

export function Proof({ seedHash, downloads }: ProofProps) {
  return (
    <Panel title="Check it yourself">
      <p className="muted">
        The hash of the seed is public from the start, and the seed from the end.{' '}
        <code>arena&nbsp;verify</code> then deals again from the replay and checks every move, offline.
      </p>
      <Snippet label="Seed hash">{seedHash}</Snippet>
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
