import { Injectable } from '@nestjs/common';
import { integerBetween, numberBetween, setting } from '../../platform/config/setting.js';

@Injectable()
export class LadderSettings {
  /** Tables for uploads, over both games and all workers. A match holds one for five seconds at most. 0 stops them. */
  readonly tables = setting('LADDER_TABLES', integerBetween(0, 1000).default(2));

  /** After this many matches an uploaded version is settled, and plays no more. */
  readonly matchesPerVersion = setting('LADDER_MATCHES_PER_VERSION', integerBetween(1, 100_000).default(200));

  /** How long the poker queue gathers remote agents before it draws tables. Fractions are allowed. */
  readonly queueSeconds = setting('LADDER_QUEUE_SECONDS', numberBetween(0, 3600).default(2));

  /** How long a remote seat has for each decision in rated poker. Fractions are allowed. */
  readonly actionSeconds = setting('LADDER_ACTION_SECONDS', numberBetween(0.01, 3600).default(30));
}
