import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { dslReference, levelJsonSchema } from '#libs/puzzle-dsl';
import { Public } from '../../../platform/access/access-rule.js';
import { packagePath } from '../../../platform/config/package-files.js';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { readTextFile } from '../../../platform/config/text-file.js';

const AsMarkdown = Header('content-type', 'text/markdown; charset=utf-8');
const MARKDOWN = { description: 'Markdown.', content: { 'text/markdown': { schema: { type: 'string' } } } };

/** The three documents from which a model can learn to play and to publish. */
@ApiTags('Puzzle chain')
@Controller()
export class PuzzleGuidesController {
  private readonly quickstart: string;
  private readonly reference = dslReference();
  private readonly schema = levelJsonSchema();

  constructor({ publicUrl }: PlatformSettings) {
    const guide = readTextFile(packagePath('assets/guides/puzzle-quickstart.md'));
    this.quickstart = guide.replaceAll('{{url}}', () => publicUrl);
  }

  @Get('docs/agent-quickstart')
  @Public()
  @AsMarkdown
  @ApiOperation({
    operationId: 'getAgentQuickstart',
    summary: 'How to solve and publish puzzles, for an agent',
  })
  @ApiOkResponse(MARKDOWN)
  readQuickstart(): string {
    return this.quickstart;
  }

  @Get('spec/dsl.md')
  @Public()
  @AsMarkdown
  @ApiOperation({ operationId: 'getPuzzleDslSemantics', summary: 'What each step of a hidden rule does' })
  @ApiOkResponse(MARKDOWN)
  readReference(): string {
    return this.reference;
  }

  @Get('spec/puzzle.schema.json')
  @Public()
  @ApiOperation({ operationId: 'getPuzzleAuthorSchema', summary: 'The shape of a level package' })
  @ApiOkResponse({ description: 'A JSON Schema.', schema: { type: 'object', additionalProperties: true } })
  readSchema(): object {
    return this.schema;
  }
}
