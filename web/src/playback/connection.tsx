import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain, isFinal } from '../api/refusal';
import { Badge } from '../design/badge';
import { Problem } from '../design/states';

const PATIENCE_SECONDS = 10;

type Refreshing = Pick<UseQueryResult<unknown, unknown>, 'error' | 'failureReason'>;

/** Why what is on the page may be out of date, from the first request that fails until one succeeds. */
export const troubleWith = ({ error, failureReason }: Refreshing): unknown => failureReason ?? error;

/** Gives up on an arena that takes a request and never answers. `waitSeconds` is how long it was asked to wait. */
export const impatient = (signal: AbortSignal, waitSeconds = 0): AbortSignal =>
  AbortSignal.any([signal, AbortSignal.timeout((PATIENCE_SECONDS + waitSeconds) * 1000)]);

export function ConnectionNotice({ trouble }: { trouble: unknown }) {
  if (!trouble) return null;
  return (
    <Problem>
      {explain(trouble)} This is the match as it was last seen
      {isFinal(trouble) ? '' : ', and it goes on here once the arena answers'}.
    </Problem>
  );
}

/** A match's badges, which must not say "Live" while nothing arrives. */
export function WhileConnected({ trouble, children }: { trouble: unknown; children: ReactNode }) {
  return trouble ? <Badge tone="bad">Not updating</Badge> : children;
}
