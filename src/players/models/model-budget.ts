import { Injectable } from '@nestjs/common';
import { pauseFor } from '#libs/model-players';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { defineQuota } from '../../platform/limits/quota.js';
import { EVERYONE, Quotas } from '../../platform/limits/quotas.js';
import { type Account, Budgets, endOfPeriod, secondsLeftIn } from '../budgets/budgets.js';
import { ModelSettings } from './model-settings.js';

const MODEL_CALLS = defineQuota({
  code: 'MODEL_CALLS',
  counts: 'model calls',
  max: 1000,
  windowSeconds: 86_400,
});

type Reservation = { readonly giveBack: () => Promise<void> } | { readonly refused: string };

const spentMessage = ({ caller, max }: Account) =>
  caller === EVERYONE
    ? "The arena's model calls for today are spent. They come back at 00:00 UTC."
    : `The limit of ${max} ${MODEL_CALLS.counts} a day for one caller is spent. They come back at 00:00 UTC.`;

/** A call counts against its caller's day and against the whole arena's. */
@Injectable()
export class ModelBudget {
  constructor(
    private readonly budgets: Budgets,
    private readonly quotas: Quotas,
    private readonly models: ModelSettings,
    private readonly platform: PlatformSettings,
  ) {}

  isSpentForToday(): Promise<boolean> {
    return this.budgets.isSpent(this.arenaAccount());
  }

  async requireRoom(caller: string | null): Promise<void> {
    for (const account of this.accountsOf(caller).reverse()) {
      if (!(await this.budgets.isSpent(account))) continue;
      const extras = { retryAfterSeconds: secondsLeftIn(account) };
      throw account.caller === EVERYONE
        ? new Refusal('unavailable', 'MODEL_BUDGET_SPENT', spentMessage(account), extras)
        : new Refusal('over-limit', MODEL_CALLS.code, spentMessage(account), extras);
    }
  }

  /** Throws `PlayPaused` if a budget is spent. */
  async pauseIfSpent(caller: string | null): Promise<void> {
    for (const account of this.accountsOf(caller)) {
      if (await this.budgets.isSpent(account)) throw pauseFor('budget', spentMessage(account));
    }
  }

  /**
   * Refuses a run that today's budgets cannot cover, and says who can raise them. It would otherwise pause for days.
   */
  async requireRoomFor(caller: string, calls: number): Promise<void> {
    for (const account of this.accountsOf(caller)) {
      const left = await this.budgets.leftIn(account);
      if (calls <= left) continue;
      const [whose, remedy] =
        account.caller === EVERYONE
          ? ['the arena has', 'Its operator can raise LLM_DAILY_CALLS']
          : ['this agent has', `An admin can raise its ${MODEL_CALLS.code} quota`];
      const message = `This needs about ${calls} model calls, and ${whose} ${left} left today. ${remedy}, or lower the size.`;
      const code = account.caller === EVERYONE ? 'MODEL_BUDGET_TOO_SMALL' : MODEL_CALLS.code;
      throw new Refusal('over-limit', code, message, { retryAfterSeconds: secondsLeftIn(account) });
    }
  }

  /** Takes one call from every account, or from none. */
  async reserve(caller: string | null): Promise<Reservation> {
    const charged: Account[] = [];
    const giveBack = async () => {
      for (const account of charged) await this.budgets.add(account, -1);
    };
    for (const account of this.accountsOf(caller)) {
      if (!(await this.budgets.take(account))) {
        await giveBack();
        return { refused: spentMessage(account) };
      }
      charged.push(account);
    }
    return { giveBack };
  }

  /**
   * The caller's account comes first, so that a caller with nothing left never reserves a call that another could use.
   */
  private accountsOf(caller: string | null): Account[] {
    const arena = this.arenaAccount();
    if (caller === null || !this.platform.limitsApply) return [arena];
    return [{ ...arena, caller, max: this.quotas.maxOf(MODEL_CALLS, caller) }, arena];
  }

  private arenaAccount(): Account {
    const { code: budget, windowSeconds } = MODEL_CALLS;
    return { budget, caller: EVERYONE, periodEnd: endOfPeriod(windowSeconds), max: this.models.dailyCalls };
  }
}
