import { MAX_FAULT_LENGTH, MAX_TRACEBACK_LENGTH } from '../limits.js';
import type { CodeFault } from '../sandbox.js';
import { storable } from '../text.js';
import { AGENT_FILE } from './engine.js';

const AGENT_FRAME = new RegExp(`${AGENT_FILE.replace('.', '\\.')}:(\\d{1,6})`);

/** The fault for what the agent threw, as the guest reports it. */
export function faultOfThrown([kind, thrown, stack]: unknown[]): CodeFault {
  const message = storable(String(thrown), MAX_FAULT_LENGTH);
  const place = placeIn(String(stack));
  if (/^(Internal|Syntax)Error: stack overflow/.test(message)) {
    return { kind: 'stack', message: 'The stack overflowed: calls or data are nested too deeply.', ...place };
  }
  if (/^InternalError: (out of memory|string too long)/.test(message))
    return { kind: 'memory', message, ...place };
  if (kind === 'bad-memory')
    return { kind, message: `tools.memory must be plain JSON. ${message}`, ...place };
  if (kind === 'malformed') return { kind, message: `The answer must be plain JSON. ${message}` };
  return { kind: kind === 'llm' ? kind : 'error', message, ...place };
}

/** A traceback of one frame would only repeat the line. */
function placeIn(stack: string): Pick<CodeFault, 'line' | 'traceback'> {
  const frames = stack.split('\n').filter((frame) => AGENT_FRAME.test(frame));
  if (frames.length === 0) return {};
  const line = Number(AGENT_FRAME.exec(frames[0]!)![1]);
  return frames.length === 1
    ? { line }
    : { line, traceback: storable(frames.join('\n'), MAX_TRACEBACK_LENGTH) };
}
