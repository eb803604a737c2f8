import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags, type OpenAPIObject } from '@nestjs/swagger';
import { Public } from '../access/access-rule.js';
import { OpenApiDocument } from './openapi-document.js';

@ApiTags('Arena')
@Controller()
export class OpenApiController {
  constructor(private readonly document: OpenApiDocument) {}

  @Get('api/openapi.json')
  @Public()
  @ApiOperation({ operationId: 'getOpenApi', summary: 'This document' })
  @ApiOkResponse({ description: 'OpenAPI 3.1 for the whole server.', schema: { type: 'object' } })
  read(): OpenAPIObject {
    return this.document.get();
  }
}
