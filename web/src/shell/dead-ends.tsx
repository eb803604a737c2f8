import { Button, ButtonLink } from '../design/button';
import { Page } from '../design/page';

export function NotFoundPage() {
  return (
    <Page
      layout="narrow"
      eyebrow="404"
      title="No such page"
      lead="The link may have been cut short or mistyped."
    >
      <ButtonLink to="/" tone="primary">
        Back to the arena
      </ButtonLink>
    </Page>
  );
}

export function CrashPage() {
  return (
    <Page
      layout="narrow"
      title="This page broke"
      lead="The fault is in the page, and no play was lost. The arena may have been upgraded since you opened it."
    >
      <Button tone="primary" onClick={() => location.reload()}>
        Load it again
      </Button>
    </Page>
  );
}
