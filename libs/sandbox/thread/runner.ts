import { LRUCache } from 'lru-cache';
import { ENGINE_MEMORY_MB } from '../limits.js';
import { withoutByteOrderMark } from '../text.js';
import type {
  DecideRequest,
  HeapImage,
  LoadRequest,
  ResumeRequest,
  ThreadReply,
  ThreadRequest,
} from '../thread-messages.js';
import { clock } from './clock.js';
import type { Engine } from './engine.js';
import { Run } from './run.js';

/** A module just after its top level has run. Each of its decisions starts from here. */
interface LoadedModule {
  readonly image: HeapImage;
  readonly clockReadings: number;
  readonly logs: readonly string[];
}

/** Serves a thread's requests. It remembers only loaded modules, which have seen no match. */
export class Runner {
  private readonly modules = new LRUCache<string, LoadedModule>({
    maxSize: ENGINE_MEMORY_MB * 2 ** 20,
    sizeCalculation: ({ image }) => image.statics.length + image.heap.length,
  });

  constructor(
    private readonly engine: Engine,
    private readonly writeLog: (line: string) => void,
  ) {}

  serve(request: ThreadRequest): ThreadReply {
    if (request.type === 'load') return this.load(request);
    return request.type === 'decide' ? this.decide(request) : this.resume(request);
  }

  private load({ moduleId, source, allowance }: LoadRequest): ThreadReply {
    const { engine } = this;
    const logs: string[] = [];
    this.goBackTo({ image: engine.blank, clockReadings: 0 });
    const run = new Run(engine, { ...allowance, logLines: allowance.limits.logMaxLines }, (line) =>
      logs.push(line),
    );
    engine.load(run, withoutByteOrderMark(source).toWellFormed());

    const reply = replyTo(run);
    if (reply.outcome.type === 'loaded') {
      this.modules.set(moduleId, { image: engine.heap.save(), clockReadings: clock.readings, logs });
    } else {
      logs.slice(0, allowance.logLines).forEach(this.writeLog);
    }
    return reply;
  }

  private decide({ moduleId, view, lastHand, memory, randomKey, allowance }: DecideRequest): ThreadReply {
    const loaded = this.modules.get(moduleId);
    if (!loaded) return { outcome: { type: 'not-loaded' }, runningMs: 0 };

    this.goBackTo(loaded);
    const run = new Run(this.engine, allowance, this.writeLog, randomKey);
    // What the top level logged opens each seat's log, whichever seat the module was loaded for.
    if (allowance.logLines === allowance.limits.logMaxLines) for (const line of loaded.logs) run.log(line);
    this.engine.run(run, 'decide', `[${view},[${randomKey}]]`, memory, lastHand);
    return replyTo(run);
  }

  private resume({ paused, replies, randomKey, allowance }: ResumeRequest): ThreadReply {
    this.goBackTo(paused);
    const run = new Run(this.engine, allowance, this.writeLog, randomKey);
    this.engine.run(run, 'resume', JSON.stringify(replies));
    return replyTo(run);
  }

  private goBackTo({ image, clockReadings }: ResumeRequest['paused']): void {
    this.engine.heap.restore(image);
    clock.readings = clockReadings;
  }
}

const replyTo = (run: Run): ThreadReply => ({ runningMs: run.runningMs, outcome: run.outcome() });
