import type { Schemas } from '../../api/shapes';
import { Button } from '../../design/button';
import { Row } from '../../design/row';
import { Snippet } from '../../design/snippet';

export function NewKey({ answer, onDone }: { answer: Schemas['NewKeyAnswer']; onDone: () => void }) {
  return (
    <>
      <p role="status">
        <strong>Save this key for {answer.agent.name} now.</strong> The arena keeps only its hash, so it
        cannot be shown again.
      </p>
      <Snippet label="API key">{answer.apiKey}</Snippet>
      <Row>
        <Button tone="primary" onClick={onDone}>
          I have saved it
        </Button>
      </Row>
    </>
  );
}
