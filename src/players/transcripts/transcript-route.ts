import { applyDecorators, Header, StreamableFile } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { Readable } from 'node:stream';

const JSON_LINES = 'application/x-ndjson';

export const AnswersTranscript = () =>
  applyDecorators(
    Header('cache-control', 'no-store'),
    ApiOkResponse({
      description: 'JSON Lines: one for each model call so far, with its messages, reply, tokens and cost.',
      content: { [JSON_LINES]: { schema: { type: 'string' } } },
    }),
  );

export const transcriptFile = (lines: Readable): StreamableFile =>
  new StreamableFile(lines, { type: JSON_LINES });
