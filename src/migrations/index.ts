import { Platform1798200000001 } from './1798200000001-platform.js';
import { Agents1798200000002 } from './1798200000002-agents.js';
import { PuzzleChain1798200000003 } from './1798200000003-puzzle-chain.js';
import { Poker1798200000004 } from './1798200000004-poker.js';
import { Qualifier1798200000005 } from './1798200000005-qualifier.js';
import { ModelBudgets1798200000006 } from './1798200000006-model-budgets.js';
import { People1798200000007 } from './1798200000007-people.js';
import { AuditLog1798200000008 } from './1798200000008-audit-log.js';
import { Evaluations1798200000009 } from './1798200000009-evaluations.js';
import { Ladder1798200000010 } from './1798200000010-ladder.js';
import { ModelFailures1798200000011 } from './1798200000011-model-failures.js';
import { FairRatings1798200000012 } from './1798200000012-fair-ratings.js';
import { ArenaProcesses1798200000013 } from './1798200000013-arena-processes.js';
import { PassableLevels1798200000014 } from './1798200000014-passable-levels.js';
import { PokerMoves1798200000015 } from './1798200000015-poker-moves.js';
import { Runs1798200000016 } from './1798200000016-runs.js';
import { LadderEpisodes1798200000017 } from './1798200000017-ladder-episodes.js';
import { Contests1798200000018 } from './1798200000018-contests.js';
import { CoOwners1798200000019 } from './1798200000019-co-owners.js';

/** TypeORM runs them in the order of the number that ends each name. */
export const MIGRATIONS = [
  Platform1798200000001,
  Agents1798200000002,
  PuzzleChain1798200000003,
  Poker1798200000004,
  Qualifier1798200000005,
  ModelBudgets1798200000006,
  People1798200000007,
  AuditLog1798200000008,
  Evaluations1798200000009,
  Ladder1798200000010,
  ModelFailures1798200000011,
  FairRatings1798200000012,
  ArenaProcesses1798200000013,
  PassableLevels1798200000014,
  PokerMoves1798200000015,
  Runs1798200000016,
  LadderEpisodes1798200000017,
  Contests1798200000018,
  CoOwners1798200000019,
];
