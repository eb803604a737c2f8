import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './processes.js';

const LOGIN = { username: 'arena', password: 'mail secret' };

/** A real SMTP server on loopback that keeps what it is sent. It has no mailbox whose name starts with "nobody". */
export class Mailbox {
  /** Parsed messages, oldest first, each with the `recipients` of its envelope. */
  messages = [];
  private readonly read = new Set();

  private readonly server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      username === LOGIN.username && password === LOGIN.password
        ? done(null, { user: username })
        : done(new Error('Wrong user name or password')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('nobody') ? new Error(`No mailbox ${address}`) : undefined),
    onData: (stream, { envelope }, done) => {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((message) => {
        this.messages.push({ ...message, recipients });
        done();
      }, done);
    },
  });

  static async start() {
    const mailbox = new Mailbox();
    await once(mailbox.server.listen(0, '127.0.0.1'), 'listening');
    return mailbox;
  }

  /** What an arena needs to send its mail here. */
  get settings() {
    const { port } = this.server.server.address();
    return {
      SMTP_URL: `smtp://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}`,
      MAIL_FROM: 'Agent Arena <arena@arena.test>',
    };
  }

  /** The link in the oldest unread message to this address. */
  async linkFor(email) {
    const message = await eventually(() =>
      this.messages.find((candidate) => candidate.recipients.includes(email) && !this.read.has(candidate)),
    );
    this.read.add(message);
    return /https?:\/\/\S+/.exec(message.text)[0];
  }

  stop() {
    return new Promise((closed) => this.server.close(closed));
  }
}
