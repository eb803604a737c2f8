import { fileURLToPath } from 'node:url';
import openApiToTypes, { astToString } from 'openapi-typescript';

export const API_TYPES_FILE = fileURLToPath(
  new URL('../../../libs/client/api.generated.ts', import.meta.url),
);

const HEADER = `/* eslint-disable */
// Made from /api/openapi.json by \`npm run generate:client\`. Change the server, not this file.

`;

/** TypeScript types for every route of the arena at `url`. */
export async function apiTypesOf(url) {
  const document = await (await fetch(`${url}/api/openapi.json`)).json();
  // A field with a default may be left out of a request.
  return (
    HEADER +
    astToString(await openApiToTypes(document, { defaultNonNullable: false, emptyObjectsUnknown: true }))
  );
}
