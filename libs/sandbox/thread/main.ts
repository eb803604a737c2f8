import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { ThreadRequest } from '../thread-messages.js';
import { replaceRealClock } from './clock.js';
import { Engine } from './engine.js';
import { Runner } from './runner.js';

const port = workerData as MessagePort;

replaceRealClock();
const runner = new Runner(await Engine.start(), (line) => port.postMessage(line));

// An error that escapes leaves the engine in an unknown state, so it is left to end the thread.
port.on('message', (request: ThreadRequest) => port.postMessage(runner.serve(request)));
parentPort?.postMessage('ready');
