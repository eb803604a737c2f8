import type { Fault } from '../decision.js';
import { storable } from '../text.js';
import { AGENT_FILE } from './engine.js';

const MAX_MESSAGE_LENGTH = 500;
const AGENT_FRAME = new RegExp(`${AGENT_FILE.replace('.', '\\.')}:(\\d{1,6})`);

/** The fault for what the agent threw, as the guest reports it. */
export function faultOfThrown([kind, thrown, stack]: unknown[]): Fault {
  const message = storable(String(thrown), MAX_MESSAGE_LENGTH);
  const frame = AGENT_FRAME.exec(String(stack));
  const place = frame ? { line: Number(frame[1]) } : {};
  if (/^(Internal|Syntax)Error: stack overflow/.test(message)) {
    return { kind: 'stack', message: 'The stack overflowed: calls or data are nested too deeply.', ...place };
  }
  if (/^InternalError: (out of memory|string too long)/.test(message))
    return { kind: 'memory', message, ...place };
  if (kind === 'bad-memory')
    return { kind, message: `tools.memory must be plain JSON. ${message}`, ...place };
  return { kind: kind === 'llm' ? kind : 'error', message, ...place };
}
