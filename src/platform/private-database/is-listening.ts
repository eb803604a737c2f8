import { once } from 'node:events';
import { connect } from 'node:net';

/** Whether a live process is behind a socket file, which stays on the disk when its process is killed. */
export async function isListening(socketPath: string): Promise<boolean> {
  const probe = connect(socketPath);
  const answered = await once(probe, 'connect').then(
    () => true,
    () => false,
  );
  probe.destroy();
  return answered;
}
