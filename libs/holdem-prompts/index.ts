export { MOVE_SCHEMA, moveForm } from './move-form.js';
export { NO_NOTES, notesAfter, type OpponentNotes } from './opponent-notes.js';
export { type Preset, PRESETS, type Prompt, PROMPT_VERSION, promptFor } from './prompt.js';
