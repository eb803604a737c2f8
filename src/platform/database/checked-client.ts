import type { EventEmitter } from 'node:events';
import pg from 'pg';
import type { ConnectionParameters } from './database-url.js';
import type { Route } from './routes.js';

/** PostgreSQL's own code for a write on a server that only reads. */
const READ_ONLY = '25006';

const UNFIT_SERVER: Partial<Record<string, string>> = {
  'read-write': `current_setting('transaction_read_only') = 'on'`,
  primary: 'pg_is_in_recovery()',
};

/** A connection that insists on what the driver cannot: `channel_binding=require` and `target_session_attrs`. */
export class CheckedClient extends pg.Client {
  constructor(
    route: Route,
    private readonly wanted: ConnectionParameters,
    private readonly onFailure?: () => void,
  ) {
    super(route);
    // A connection that breaks while in use fails its statement. Without a listener, its error would also end the
    // process.
    this.on('error', () => undefined);
  }

  override connect(): Promise<this>;
  override connect(done: (error: Error) => void): void;
  override connect(done?: (error: Error) => void): Promise<this> | undefined {
    const connecting = this.connectAndCheck();
    if (!done) return connecting;
    connecting.then(() => (done as () => void)(), done);
    return undefined;
  }

  private async connectAndCheck(): Promise<this> {
    try {
      if (this.wanted.channel_binding === 'require') this.requireChannelBinding();
      await super.connect();
      await this.requireFitServer();
      return this;
    } catch (error) {
      this.connection.stream.destroy();
      this.onFailure?.();
      throw error;
    }
  }

  // These listeners come before the driver's, so the socket is closed before it would send a password.
  private requireChannelBinding(): void {
    const messages: EventEmitter = this.connection;
    let isBound = false;
    const refuse = () => {
      const error = new Error('channel_binding=require, but the server offers no channel binding');
      messages.emit('error', error);
      this.connection.stream.destroy();
    };
    messages.on('authenticationCleartextPassword', refuse).on('authenticationMD5Password', refuse);
    messages.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!this.ssl || !mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
    });
    messages.on('authenticationSASLFinal', () => (isBound = true));
    messages.once('readyForQuery', () => {
      if (!isBound) refuse();
    });
  }

  private async requireFitServer(): Promise<void> {
    const kind = this.wanted.target_session_attrs ?? 'any';
    const isUnfit = UNFIT_SERVER[kind];
    if (!isUnfit || (await this.query(`SELECT WHERE ${isUnfit}`)).rowCount === 0) return;
    throw Object.assign(new Error(`target_session_attrs=${kind}, but the server only reads`), {
      code: READ_ONLY,
    });
  }
}
