export { type ModelAccess, ModelAsker, type Occasion } from './model-asker.js';
export { OUTAGE_KINDS, type OutageKind, outageKindOf, pauseFor } from './provider-trouble.js';
export { type Transcript, type TranscriptEntry } from './transcript.js';
