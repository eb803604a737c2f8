import { Injectable } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { Refusal } from '../../../platform/errors/refusal.js';
import { log } from '../../../platform/logging/log.js';
import { notConfigured } from '../not-configured.js';
import { SignInSettings } from '../sign-in-settings.js';

/** A person is waiting for the answer, and nodemailer's own limits are minutes. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

@Injectable()
export class LinkMailer {
  private readonly transport;

  constructor({ smtpUrl, mailFrom }: SignInSettings) {
    if (smtpUrl) this.transport = createTransport({ url: smtpUrl, ...TIMEOUTS }, { from: mailFrom });
  }

  requireConfigured(): void {
    if (!this.transport) throw notConfigured('email', 'SMTP_URL and MAIL_FROM');
  }

  /** Returns once the mail server has taken the message. */
  async send(address: string, link: string, lifeMinutes: number): Promise<void> {
    const text = [
      'Open this link to sign in to Agent Arena:',
      link,
      `It works once, within ${lifeMinutes} minutes. If you did not ask for it, ignore this message.`,
    ].join('\n\n');
    await this.sendText(address, 'Sign in to Agent Arena', text);
  }

  async sendText(address: string, subject: string, text: string): Promise<void> {
    try {
      await this.transport!.sendMail({
        to: { name: '', address },
        subject,
        headers: { 'Auto-Submitted': 'auto-generated' },
        text,
      });
    } catch (error) {
      // The error's message may quote the address.
      const { code, command, responseCode } = error as {
        code?: string;
        command?: string;
        responseCode?: number;
      };
      log.warn({ code, command, responseCode }, 'the mail server of SMTP_URL did not take a message');
      throw new Refusal(
        'unavailable',
        'MAIL_NOT_SENT',
        'The mail server did not take the message. Check the address, or try again shortly.',
        { retryAfterSeconds: 30 },
      );
    }
  }
}
