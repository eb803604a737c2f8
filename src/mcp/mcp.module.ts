import { Module } from '@nestjs/common';
import { declareUrls } from '../platform/http/module-urls.js';
import { JSON_RPC_ERROR } from './json-rpc-error.js';
import { LlmsTextController } from './llms-text.controller.js';
import { McpController } from './mcp.controller.js';

declareUrls({ api: ['/mcp'], errorBody: JSON_RPC_ERROR });

@Module({ controllers: [McpController, LlmsTextController] })
export class McpApiModule {}
