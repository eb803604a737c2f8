import { Injectable } from '@nestjs/common';
import { anyText, oneOf, setting } from '../platform/config/setting.js';

@Injectable()
export class PuzzleSettings {
  /** `closed` stops agents from appending levels to the puzzle chain. */
  readonly publishingIsOpen = setting('LEVEL_PUBLISHING', oneOf('open', 'closed').default('open')) === 'open';

  /** A folder of level packages (*.json) to use in place of the built-in ones, in the order of their names. */
  readonly seedLevelsDir = setting('SEED_LEVELS_DIR', anyText.optional());
}
