export { moveForm } from './move-form.js';
export { NO_NOTES, notesAfter, type OpponentNotes } from './opponent-notes.js';
export { type Preset, PRESETS, type Prompt, promptFor } from './prompt.js';
