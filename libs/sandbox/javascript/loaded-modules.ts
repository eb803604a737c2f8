import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { GuestRequests } from '../guest-requests.js';
import { ENGINE_MEMORY_MB } from '../limits.js';
import type { CodeFault, Terms } from '../sandbox.js';
import type { Engine } from './engine.js';
import type { GuestSetup } from './guest-driver.js';
import type { HeapImage } from './heap.js';
import { Run } from './run.js';
import { runnableText } from './source-check/check-source.js';

/** A module just after its top level has run. It has seen no game, so every seat of that source starts from it. */
export interface LoadedModule {
  readonly image: HeapImage;
  /** Identifies the image. It changes with the source, the engine or the driver. */
  readonly fingerprint: string;
  readonly clockReadings: number;
}

export type Loading = { readonly logs: readonly string[]; readonly loadingMs: number } & (
  | { readonly module: LoadedModule; readonly fault?: undefined }
  | { readonly module?: undefined; readonly fault: CodeFault }
);

const modules = new LRUCache<string, Loading>({
  maxSize: ENGINE_MEMORY_MB * 2 ** 20,
  sizeCalculation: ({ module }, key) => key.length + module!.image.statics.length + module!.image.heap.length,
});

/** Runs a source's top level, once for each thread. That has a time allowance of its own, as long as a decision's. */
export function loadModule(engine: Engine, source: string, terms: Terms): Loading {
  const { limits, tools, answerFields } = terms;
  const setup = JSON.stringify({ toolNames: Object.keys(tools), answerFields } satisfies GuestSetup);
  const key = JSON.stringify(limits) + setup + source;
  const known = modules.get(key);
  if (known) return known;

  const text = runnableText(source);
  engine.heap.restore(engine.blank);
  engine.clock.readings = 0;
  const requests = new GuestRequests(terms, {
    randomKey: [0, 0, 0, 0],
    logLines: limits.logMaxLines,
    llmCalls: null,
  });
  const run = new Run(engine, requests, limits, limits.decideTimeoutMs);
  engine.load(run, text, setup);
  const outcome = run.outcome();
  const spent = { logs: requests.logs, loadingMs: run.stopwatch.usedMs };
  if (outcome.type === 'faulted') return { ...spent, fault: outcome.fault };

  const image = engine.heap.save();
  const fingerprint = createHash('sha256').update(image.statics).update(image.heap).digest('base64');
  const loading = { ...spent, module: { image, fingerprint, clockReadings: engine.clock.readings } };
  modules.set(key, { ...loading, loadingMs: 0 });
  return loading;
}
