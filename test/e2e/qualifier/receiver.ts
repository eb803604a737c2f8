import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook receiver on loopback that keeps every call. `respond` answers one, or never does. */
export class Receiver {
  calls = [];
  url;
  private server;

  static async start(respond = (response) => response.end()) {
    const receiver = new Receiver();
    receiver.server = createServer(async (request, response) => {
      const call = {
        path: request.url,
        headers: request.headers,
        body: await text(request),
        at: Date.now(),
        open: true,
      };
      response.on('close', () => (call.open = false));
      receiver.calls.push(call);
      respond(response, call);
    }).listen(0, '127.0.0.1');
    await once(receiver.server, 'listening');
    receiver.url = `http://127.0.0.1:${receiver.server.address().port}/hook`;
    return receiver;
  }

  stop() {
    this.server.closeAllConnections();
    return new Promise((closed) => this.server.close(closed));
  }
}

/** Gives a function that starts receivers, which are stopped when the file's tests are over. */
export function useReceivers() {
  const started = [];
  afterAll(() => Promise.all(started.map((receiver) => receiver.stop())));
  return async (respond?) => {
    const receiver = await Receiver.start(respond);
    started.push(receiver);
    return receiver;
  };
}
