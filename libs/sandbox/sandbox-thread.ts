import { once } from 'node:events';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { type Fault, timeoutFault } from './decision.js';
import type { ThreadMessage, ThreadReply, ThreadRequest } from './thread-messages.js';

/** How long past its time the thread may take to stop an agent by itself. */
const WATCHDOG_GRACE_MS = 500;
/** Far above what the agent's stack cap can use of it, so that the cap is met first. */
const NATIVE_STACK_MB = 32;
/** A thread's own garbage is short-lived text. Left alone, V8 would keep growing the room for it. */
const YOUNG_HEAP_MB = 4;

interface Task {
  readonly startedAt: number;
  readonly watchdog: NodeJS.Timeout;
  readonly logs: string[];
  readonly resolve: (reply: ThreadReply) => void;
  readonly reject: (reason: Error) => void;
}

/** A worker thread that runs one request at a time, under a watchdog. */
export class SandboxThread {
  alive = true;
  private task: Task | undefined;

  private constructor(
    private readonly worker: Worker,
    private readonly port: MessagePort,
  ) {
    port.on('message', (message: ThreadMessage) => this.receive(message));
    worker.on('error', (error) => this.lose(crashFault(error)));
    // Only a running task's watchdog keeps the process alive.
    port.unref();
    worker.unref();
  }

  static async start(): Promise<SandboxThread> {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(new URL('./thread/main.js', import.meta.url), {
      workerData: port2,
      transferList: [port2],
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: NATIVE_STACK_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    await once(worker, 'message');
    return new SandboxThread(worker, port1);
  }

  /** Appends what the agent logs to `logs`. */
  run(request: ThreadRequest, logs: string[]): Promise<ThreadReply> {
    const { runningMs, limits } = request.allowance;
    return new Promise((resolve, reject) => {
      if (!this.alive) throw closedError();
      const watchdog = setTimeout(
        () => this.lose(timeoutFault(limits.decideTimeoutMs)),
        Math.ceil(runningMs) + WATCHDOG_GRACE_MS,
      );
      this.task = { startedAt: performance.now(), watchdog, logs, resolve, reject };
      this.port.postMessage(request);
    });
  }

  async end(): Promise<void> {
    this.alive = false;
    this.takeTask()?.reject(closedError());
    this.port.close();
    await this.worker.terminate();
  }

  private receive(message: ThreadMessage): void {
    if (typeof message === 'string') this.task?.logs.push(message);
    else this.takeTask()?.resolve(message);
  }

  private lose(fault: Fault): void {
    // After a stall of this event loop, an answer that came in time may still be unread.
    for (let unread; (unread = receiveMessageOnPort(this.port));)
      this.receive(unread.message as ThreadMessage);
    const task = this.takeTask();
    task?.resolve({ outcome: { type: 'faulted', fault }, runningMs: performance.now() - task.startedAt });
    if (task || fault.kind === 'crash') void this.end();
  }

  private takeTask(): Task | undefined {
    const { task } = this;
    this.task = undefined;
    clearTimeout(task?.watchdog);
    return task;
  }
}

export const closedError = () => new Error('The sandbox is closed.');

const crashFault = (error: Error): Fault => ({
  kind: 'crash',
  message: `The engine stopped while running the agent: ${error.message}`,
});
