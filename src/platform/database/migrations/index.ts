import { Platform1798200000001 } from './1798200000001-platform.js';
import { Agents1798200000002 } from './1798200000002-agents.js';

/** TypeORM runs them in the order of the number that ends each name. */
// prettier-ignore
export const MIGRATIONS = [
  Platform1798200000001,
  Agents1798200000002,
];
