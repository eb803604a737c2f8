/** A server that the arena runs for itself. It can be started again after it has ended, at the same URL. */
export interface DatabaseServer {
  readonly url: string;

  /** Makes an empty database. */
  create(): Promise<void>;

  /** `onEnd` is called with the cause when the server that this started ends, asked to or not. */
  start(onEnd?: (cause: unknown) => void): Promise<void>;

  stop(): Promise<void>;
}
