import { Injectable } from '@nestjs/common';
import { integerBetween, numberBetween, setting } from '../../../platform/config/setting.js';

@Injectable()
export class ShowcaseSettings {
  /** How many showcases may run at once in the whole arena. */
  readonly maxLive = setting('SHOWCASE_MAX_LIVE', integerBetween(0, 1000).default(20));

  /** A showcase's pause after each decision. It pauses three times as long after a hand. */
  readonly stepSeconds = setting('SHOWCASE_STEP_SECONDS', numberBetween(0, 60).default(1));
}
