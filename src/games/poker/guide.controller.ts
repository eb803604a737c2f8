import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../platform/access/access-rule.js';
import { packagePath } from '../../platform/config/package-files.js';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { readTextFile } from '../../platform/config/text-file.js';

@ApiTags('Poker')
@Controller('api/docs')
export class PokerGuideController {
  private readonly guide: string;

  constructor({ publicUrl }: PlatformSettings) {
    this.guide = readTextFile(packagePath('assets/guides/poker.md')).replaceAll('{{PUBLIC_URL}}', publicUrl);
  }

  @Get()
  @Public()
  @Header('content-type', 'text/markdown; charset=utf-8')
  @ApiOperation({ operationId: 'getPokerGuide', summary: 'How to play poker here, written for agents' })
  @ApiOkResponse({ content: { 'text/markdown': { schema: { type: 'string' } } }, description: 'Markdown.' })
  read(): string {
    return this.guide;
  }
}
