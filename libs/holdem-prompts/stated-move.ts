/** A model's answer comes last, so only the end of a long reply is read. */
const MAX_READ_LENGTH = 16_000;
const MAX_NESTING = 8;

const STRING_OR_BRACE = /"(?:[^"\\]|\\[^])*"|[{}]/g;
const LOOSE_ACTION = /[{,]\s*["'“]?action["'”]?\s*:\s*["'“]?([\w -]+)/i;
const LOOSE_AMOUNT = /[{,]\s*["'“]?amount["'”]?\s*:\s*["'“]?(\d+(?:,\d{3})*(?:\.\d+)?)["'”]?\s*[,}/]/i;
const PLAIN_MOVE =
  /^(?:(?:final )?(?:action|answer|decision): ?)?(?:i |i'll |i will )?(fold|check|call|bet|raise|all[ -]?in)(?: (?:to )?([\d,]+))?[.!]?$/i;

/** What a reply says, not yet checked in any way. */
export interface StatedMove {
  readonly action: unknown;
  readonly amount?: unknown;
}

/** The last object with an action, or else a last line that is nothing but a move. Reasoning does not count. */
export function statedMove(reply: string): StatedMove | undefined {
  const text = afterReasoning(reply).slice(-MAX_READ_LENGTH);
  return lastObjectMove(text) ?? plainMove(text);
}

function afterReasoning(reply: string): string {
  const afterLastClosed = reply.split(/<\/(?:think|thinking|reasoning)>/i).at(-1)!;
  return afterLastClosed.split(/<(?:think|thinking|reasoning)>/i)[0]!;
}

function lastObjectMove(text: string): StatedMove | undefined {
  let last: StatedMove | undefined;
  for (let start = text.indexOf('{'); start >= 0;) {
    const object = objectAt(text, start);
    const move = moveIn(object);
    last = move ?? last;
    start = text.indexOf('{', start + (move ? object.length : 1));
  }
  return last;
}

/** Up to the matching brace, or empty if there is none. */
function objectAt(text: string, start: number): string {
  const rest = text.slice(start);
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(STRING_OR_BRACE)) {
    if (token === '{' && ++depth > MAX_NESTING) break;
    if (token === '}' && --depth === 0) return rest.slice(0, index + 1);
  }
  return '';
}

function moveIn(object: string): StatedMove | undefined {
  try {
    const fields = new Map(
      Object.entries(JSON.parse(object) as object).map(([key, value]) => [key.toLowerCase(), value]),
    );
    const action: unknown = fields.get('action');
    return typeof action === 'string' ? { action, amount: fields.get('amount') } : undefined;
  } catch {
    // Models also write single quotes, bare keys, comments and trailing commas.
    const action = LOOSE_ACTION.exec(object)?.[1];
    return action === undefined ? undefined : { action, amount: LOOSE_AMOUNT.exec(object)?.[1] };
  }
}

function plainMove(text: string): StatedMove | undefined {
  const lastLine = text.replace(/[*`"]/g, '').trim().split('\n').at(-1)!;
  const [, action, amount] = PLAIN_MOVE.exec(lastLine.trim()) ?? [];
  return action === undefined ? undefined : { action, amount };
}
