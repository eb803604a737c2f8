import type { ModelCall, ModelProfile } from '#libs/models';
import { PlayFailed } from '#libs/players';
import { SetupError } from '../../platform/config/setup-error.js';
import { dollars } from './words.js';

/** Holds a run's model calls to `--max-usd`. Each call under way is counted at the most that one of its model's has cost. */
export class SpendingCap {
  private readonly dearest = new Map<string, number>();
  private readonly underWay = new Set<Promise<unknown>>();
  private reservedUsd = 0;

  constructor(
    private readonly maxUsd: number,
    private spentUsd: number,
  ) {}

  /** OpenRouter reports what each call has cost. */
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
        // A reply of unknown cost could be of any, so no call may follow it. One that timed out may be charged too.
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
