export { NO_NOTES, notesAfter, type OpponentNotes } from './opponent-notes.js';
export { type Preset, PRESETS, type Prompt, promptFor, retryPrompt } from './prompt.js';
export { type Reading, readReply, type Unusable } from './read-reply.js';
