import type { ModelCall, ModelProfile } from '#libs/models';
import { PlayFailed } from '#libs/players';
import { SetupError } from '../../platform/config/setup-error.js';
import { dollars } from './words.js';

/**
 * Keeps a run's model calls within `--max-usd`. A call in progress is assumed to cost as much as that model's most
 * expensive call so far.
 */
export class SpendingCap {
  private readonly dearest = new Map<string, number>();
  private readonly underWay = new Set<Promise<unknown>>();
  private reservedUsd = 0;

  constructor(
    private readonly maxUsd: number,
    private spentUsd: number,
  ) {}

  /** OpenRouter's models need no prices, since it reports what each call has cost. */
  static requirePrices(profiles: readonly (ModelProfile | undefined)[]): void {
    const unpriced = profiles.find(
      (profile) => profile && !profile.usdPerMillionTokens && profile.provider !== 'openrouter',
    );
    if (!unpriced) return;
    throw new SetupError(
      `--max-usd needs the prices of "${unpriced.name}". Give it usdPerMillionTokens in the LLM_PROFILES file.`,
    );
  }

  private get reason(): string {
    if (this.spentUsd === Infinity)
      return '--max-usd cannot be kept: the provider reports tokens that have no price, or none at all.';
    return `${dollars(this.spentUsd)} is spent, and another call could pass the --max-usd of ${dollars(this.maxUsd)}.`;
  }

  /** A model's first call goes alone, to learn what one costs. */
  async spend(model: string, call: () => Promise<ModelCall>): Promise<ModelCall> {
    const expected = () => this.dearest.get(model) ?? (this.underWay.size > 0 ? Infinity : 0);
    while (this.spentUsd >= this.maxUsd || this.spentUsd + this.reservedUsd + expected() > this.maxUsd) {
      if (this.underWay.size === 0) {
        throw new PlayFailed('max-usd', this.reason);
      }
      await Promise.race(this.underWay);
    }
    const reserved = expected();
    this.reservedUsd += reserved;
    const calling = call();
    const settled: Promise<unknown> = calling
      .then(({ reply, costUsd }) => {
        // A reply of unknown cost could have cost anything, so no call may follow it. A call that timed out may be
        // charged too.
        this.spentUsd += costUsd ?? (reply ? Infinity : reserved);
        if (reply) this.dearest.set(model, Math.max(costUsd ?? 0, this.dearest.get(model) ?? 0));
      })
      .catch(() => undefined)
      .finally(() => {
        this.reservedUsd -= reserved;
        this.underWay.delete(settled);
      });
    this.underWay.add(settled);
    return calling;
  }
}
