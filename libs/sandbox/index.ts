export { codeInFiles } from './code-in-files.js';
export { filesInZip } from './files-in-zip.js';
export { JavaScriptSandbox } from './javascript/javascript-sandbox.js';
export { checkSource } from './javascript/source-check/check-source.js';
export type { SourceProblem } from './javascript/source-check/source-problem.js';
export { Watch, type WatchOrder, withWatchdog } from './javascript/watchdog.js';
export {
  AGENT_LIMIT_RANGES,
  type AgentLimits,
  DEFAULT_AGENT_LIMITS,
  MAX_REPLY_LENGTH,
  MAX_SOURCE_LENGTH,
} from './limits.js';
export { type Interpreter, NoPython } from './python/interpreter.js';
export {
  BadFiles,
  type FileEntry,
  isClutter,
  MAX_FILES,
  MAX_FILES_BYTES,
  type PythonFiles,
  pythonFilesOf,
  requireWithinLimits,
} from './python/python-files.js';
export { preparePython, PythonSandbox } from './python/python-sandbox.js';
export {
  CODE_FAULT_KINDS,
  type CodeFault,
  type ModelReply,
  type Outcome,
  type RandomKey,
  type Reply,
  type Sandbox,
  type Terms,
  type Tool,
  type ToolResult,
  type Turn,
} from './sandbox.js';
export { storable } from './text.js';
