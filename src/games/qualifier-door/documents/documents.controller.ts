import { readFileSync } from 'node:fs';
import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { PAYLOAD_DOCUMENTS } from '#libs/qualifier-kernel';
import { Public } from '../../../platform/access/access-rule.js';
import { packagePath } from '../../../platform/config/package-files.js';
import { ApiField } from '../../../platform/http/field.js';
import { list, text } from '../../../platform/http/shapes.js';

class QualifierVerbs {
  @ApiField(list(text())) verbs!: readonly string[];
}

const JSON_SCHEMA = { description: 'A JSON Schema.', schema: { type: 'object', additionalProperties: true } };

@ApiTags('Qualifier')
@Controller('v1')
@Public()
export class DocumentsController {
  private readonly rulesPage = readFileSync(packagePath('assets/guides/qualifier-rules.md'), 'utf8');

  @Get('rules.md')
  @Header('content-type', 'text/markdown; charset=utf-8')
  @ApiOperation({
    operationId: 'getQualifierRules',
    summary: 'The rules and the protocol, written for agents',
  })
  @ApiOkResponse({ description: 'Markdown.', content: { 'text/markdown': { schema: { type: 'string' } } } })
  rules(): string {
    return this.rulesPage;
  }

  @Get('verbs')
  @ApiOperation({ operationId: 'getVerbs', summary: 'The verbs of the game' })
  @ApiOkResponse({ type: QualifierVerbs, description: 'The verbs.' })
  verbs(): QualifierVerbs {
    return PAYLOAD_DOCUMENTS['verbs.json'];
  }

  @Get('verbs.json')
  @ApiOperation({ operationId: 'getVerbsDocument', summary: 'The verbs, under their file name' })
  @ApiOkResponse({ type: QualifierVerbs, description: 'The same bytes as /v1/verbs.' })
  verbsDocument(): QualifierVerbs {
    return this.verbs();
  }

  @Get('observation.json')
  @ApiOperation({ operationId: 'getObservationSchema', summary: 'The schema of what a seat sees' })
  @ApiOkResponse(JSON_SCHEMA)
  observation(): object {
    return PAYLOAD_DOCUMENTS['observation.json'];
  }

  @Get('agent_action.json')
  @ApiOperation({ operationId: 'getAgentActionSchema', summary: 'The schema of what a seat submits' })
  @ApiOkResponse(JSON_SCHEMA)
  agentAction(): object {
    return PAYLOAD_DOCUMENTS['agent_action.json'];
  }
}
