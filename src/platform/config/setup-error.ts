/** A fault in how the arena was set up or called. The command prints the message alone, so it says how to fix it. */
export class SetupError extends Error {}
