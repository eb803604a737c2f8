import type { ErrorBody } from '../platform/errors/error-bodies.js';

const PARSE_ERROR = -32_700;
const SERVER_ERROR = -32_000;

/** For a request that is refused before its message is read, so there is no id to answer to. */
export const JSON_RPC_ERROR: ErrorBody = {
  schemaName: 'JsonRpcError',
  schema: { type: 'object', required: ['jsonrpc', 'error', 'id'] },
  write: ({ code, message }) => ({
    jsonrpc: '2.0',
    error: { code: code === 'INVALID_JSON' ? PARSE_ERROR : SERVER_ERROR, message, data: { code } },
    id: null,
  }),
};
