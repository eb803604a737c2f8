// Writes the client's types from the document of a scratch arena. Given a running arena's URL, it prints them.
import { writeFileSync } from 'node:fs';
import openApiToTypes, { astToString } from 'openapi-typescript';
import { Deployment } from '../../harness/deployment.js';

const HEADER = `/* eslint-disable */
// Made from /api/openapi.json by \`npm run generate:client\`. Change the server, not this file.

`;

async function apiTypesOf(url) {
  const document = await (await fetch(`${url}/api/openapi.json`)).json();
  // A field with a default may be left out of a request.
  const options = { defaultNonNullable: false, emptyObjectsUnknown: true };
  return HEADER + astToString(await openApiToTypes(document, options));
}

const [runningAt] = process.argv.slice(2);
if (runningAt) {
  process.stdout.write(await apiTypesOf(runningAt));
} else {
  const deployment = await Deployment.start({ topology: 'single' });
  try {
    const file = new URL('../../../libs/client/api.generated.ts', import.meta.url);
    writeFileSync(file, await apiTypesOf(deployment.address.urls[0]));
    console.log('Wrote libs/client/api.generated.ts');
  } finally {
    await deployment.remove();
  }
}
