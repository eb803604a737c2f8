export {
  type Block,
  type BlockResult,
  type BlockSummary,
  observationsIn,
  type PlayedBlock,
  type Round,
  type RoundSummary,
  setupOf,
} from './block.js';
export type { Progress } from './block-progress.js';
export { Host, type HostServices } from './host.js';
export { type BlockOrder, EPISODES_AT_ONCE, playBlock } from './play-block.js';
export type { Decided } from './decide-once.task.js';
export { decideOnThread, playOnThread } from './play-on-thread.js';
export { type BlockRecords, type ReplayedObservation, replayObservation, unpackRecords } from './records.js';
export { inLines } from './lines.js';
export { blocksOf, episodeLengthFor, knownPolicyOf, rotationsOf, tableOf } from './schedule.js';
export { summarizeRound } from './summarize-round.js';
export { estimateUse, type ExpectedUse } from './estimate-use.js';
export {
  type CallPlace,
  callPlaceOf,
  holdsObservation,
  type ShownObservation,
  showObservation,
  type TranscriptLine,
} from './show-observation.js';
export { idOfBlock } from './block-id.js';
export { type EpisodesLine, episodesLine } from './episode-lines.js';
export { recountBlock } from './recount-block.js';
