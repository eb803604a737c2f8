import { Injectable } from '@nestjs/common';
import { anyText, numberBetween, oneOf, setting } from '../../platform/config/setting.js';

@Injectable()
export class PuzzleSettings {
  /** `closed` stops agents from appending levels to the puzzle chain. `trusted` keeps theirs in play unreviewed. */
  readonly publishing = setting('LEVEL_PUBLISHING', oneOf('open', 'trusted', 'closed').default('open'));

  /** How long after its publication a level that the arena's solver could not work out stays in play at most. */
  readonly graceSeconds = setting('LEVEL_GRACE_SECONDS', numberBetween(0, 31_536_000).default(300));

  /** A folder of level packages (*.json) to use in place of the built-in ones, in the order of their names. */
  readonly seedLevelsDir = setting('SEED_LEVELS_DIR', anyText.optional());
}
