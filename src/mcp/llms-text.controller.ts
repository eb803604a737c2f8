import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../platform/access/access-rule.js';
import { packagePath } from '../platform/config/package-files.js';
import { PlatformSettings } from '../platform/config/platform-settings.js';
import { readTextFile } from '../platform/config/text-file.js';

@ApiTags('Arena')
@Controller('llms.txt')
export class LlmsTextController {
  private readonly text: string;

  constructor({ publicUrl }: PlatformSettings) {
    this.text = readTextFile(packagePath('assets/guides/llms.txt')).replaceAll('{{url}}', () => publicUrl);
  }

  @Get()
  @Public()
  @Header('content-type', 'text/plain; charset=utf-8')
  @ApiOperation({ operationId: 'getLlmsText', summary: 'Where a model starts: the guides, and MCP at /mcp' })
  @ApiOkResponse({ content: { 'text/plain': { schema: { type: 'string' } } }, description: 'Markdown.' })
  read(): string {
    return this.text;
  }
}
