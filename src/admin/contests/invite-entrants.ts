import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { DataSource, IsNull, Not } from 'typeorm';
import type { Contest } from '../../competitions/contests/contest.entity.js';
import { deadlineFor, Entrant } from '../../competitions/contests/entrant.entity.js';
import { LinkMailer } from '../../identity/sign-in/email/link-mailer.js';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import type { Invitations } from './admin-contests.dto.js';

const MAILS_AT_ONCE = 4;

/** Mails everyone who has an address and no invitation yet. A mail holds no key: its reader signs in. */
@Injectable()
export class InviteEntrants {
  constructor(
    private readonly dataSource: DataSource,
    private readonly mailer: LinkMailer,
    private readonly platform: PlatformSettings,
  ) {}

  async invite(contest: Contest): Promise<Invitations> {
    this.mailer.requireConfigured();
    const where = { contestId: contest.id, email: Not(IsNull()), invitedAt: IsNull() };
    const waiting = await this.dataSource.manager.find(Entrant, { where, order: { position: 'ASC' } });
    const outcomes = await pLimit(MAILS_AT_ONCE).map(waiting, (entrant) => this.inviteOne(contest, entrant));
    const failed = waiting.filter((_, index) => !outcomes[index]).map(({ email }) => email!);
    return { invited: waiting.length - failed.length, failed };
  }

  private async inviteOne(contest: Contest, entrant: Entrant): Promise<boolean> {
    const text = [
      `You are enrolled in "${contest.title}". Open this page and sign in with this address to submit your code:`,
      `${this.platform.publicUrl}/contests/${contest.id}/entry`,
      `The deadline is ${deadlineFor(entrant, contest).toUTCString()}. The page shows it in your own time zone.`,
    ].join('\n\n');
    try {
      await this.mailer.sendText(entrant.email!, `Invitation: ${contest.title}`, text);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    await this.dataSource.manager.update(Entrant, { id: entrant.id }, { invitedAt: new Date() });
    return true;
  }
}
