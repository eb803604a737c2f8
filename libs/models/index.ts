export { type Asked, askForAnswer, type MakeCall, MOST_CUT_OFF_REPLIES } from './ask-for-answer.js';
export type { Failure, FailureKind } from './calling/failure.js';
export type { ModelCall, Prompt, Reply, Tokens } from './calling/model-call.js';
export { type CallOptions, ModelClient, type Try } from './calling/model-client.js';
export { type ModelProfile, ProfileError } from './profiles/profile.js';
export { offeredProfiles, profileOfModel, type ProfilesFile } from './profiles/resolve.js';
export type { Environment } from './profiles/settings.js';
export type { AnswerForm, Fields, Reading, Unusable } from './reading/answer-form.js';
export { readAnswer } from './reading/read-answer.js';
