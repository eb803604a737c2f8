import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { ModelProvider } from '../../harness/model-provider.js';

/** Runs `work` with a client of an API process and a worker, and with the stand-in that is their model provider. */
export async function withLocalArena(work, settings = {}) {
  const provider = await new ModelProvider().start();
  let deployment;
  try {
    deployment = await Deployment.start({
      topology: 'cluster',
      apis: 1,
      settings: { ...provider.settings(), ...settings },
    });
    await work(Object.assign(await new ArenaClient().connect(deployment.address), { deployment }), provider);
  } finally {
    // A worker that is asked to stop would first wait for the code that it is running.
    await deployment?.stop('SIGKILL');
    await deployment?.remove();
    await provider.stop();
  }
}

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
