import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** A second loopback port for a server, which can be taken away with all its connections. */
export async function forwardPort(serverPort) {
  const sockets = [];
  const relay = createServer((client) => {
    sockets.push(client);
    pipeline(client, connect(serverPort, '127.0.0.1'), client, () => undefined);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return {
    port: relay.address().port,
    get connectionsMade() {
      return sockets.length;
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
