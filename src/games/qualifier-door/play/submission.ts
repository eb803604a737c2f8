import type { z } from 'zod';
import type { AgentAction } from '#libs/qualifier-kernel';
import { Refusal } from '../../../platform/errors/refusal.js';
import { submissionSchema } from './play-schemas.js';

export type Submission = { turn: number; action: AgentAction } | { turn: number | undefined; flaw: string };

const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  number: 'an integer',
  int: 'an integer',
  object: 'a JSON object',
  record: 'a JSON object',
};

/** Checks the shape of a body. A flaw names fields of the schema only, never anything that was sent. */
export function readSubmission(body: unknown): Submission {
  if (body instanceof Refusal) {
    if (body.kind !== 'invalid') throw body;
    return { turn: undefined, flaw: body.message };
  }
  const parsed = submissionSchema.safeParse(body);
  if (parsed.success) return parsed.data;
  return {
    turn: submissionSchema.shape.turn.safeParse((body as { turn?: unknown } | null | undefined)?.turn).data,
    flaw: parsed.error.issues.map(describeIssue).join(' '),
  };
}

function describeIssue(issue: z.core.$ZodIssue): string {
  return `${issue.path.length > 0 ? issue.path.join('.') : 'The body'} ${flawOf(issue)}.`;
}

function flawOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === 'unrecognized_keys') {
    const { shape } = issue.path.length > 0 ? submissionSchema.shape.action : submissionSchema;
    return `has an unknown field; it takes only ${Object.keys(shape).join(', ')}`;
  }
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `must be at most ${issue.maximum} characters long`;
  return 'is past the safe integer range (2^53 - 1)';
}
