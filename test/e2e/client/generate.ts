import { writeFileSync } from 'node:fs';
import { Deployment } from '../../harness/deployment.js';
import { API_TYPES_FILE, apiTypesOf } from './api-types.js';

// The types come from the document that a real arena serves, so this starts one in a scratch folder.
const deployment = await Deployment.start({ topology: 'single' });
try {
  writeFileSync(API_TYPES_FILE, await apiTypesOf(deployment.address.urls[0]));
  console.log(`Wrote ${API_TYPES_FILE}`);
} finally {
  await deployment.remove();
}
