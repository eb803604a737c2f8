import { useEffect } from 'react';

/** Browsers refuse a page that rewrites its address many times a second, as scrubbing would. */
const SETTLE_MS = 350;

/**
 * Keeps the address on what is shown, so that it can be copied or reloaded. The router is not told: to it, the
 * reader has not moved.
 */
export function useAddress(address: string): void {
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(history.state, '', address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [address]);
}

/** A whole number from the address, brought within its range. */
export function numberWithin(text: string | null | undefined, min: number, max: number): number {
  return Math.max(min, Math.min(max, Math.trunc(Number(text)) || min));
}
