import { createHash } from 'node:crypto';
import { compileGuarded, type Pipeline } from './pipeline.js';
import { probesUpTo } from './probes.js';

/** Small enough that hardly any pipeline overflows on them, however it is spelled. */
const PROBE_MAGNITUDES = [3, 30];

/**
 * Equal for pipelines that behave alike, so it finds the few levels that a new one could duplicate, and
 * `behaveAlike` decides. Fingerprints are stored: the probes and this hash must never change.
 */
export function fingerprintOf(pipeline: Pipeline): string {
  const outputs = PROBE_MAGNITUDES.flatMap(probesUpTo).map(compileGuarded(pipeline));
  return createHash('sha256').update(JSON.stringify(outputs)).digest('hex');
}
