/** Inputs and step parameters stay within plus or minus this. */
export const MAX_MAGNITUDE = 1_000_000;
export const MAX_ITEMS = 64;
export const MAX_STEPS = 12;
export const MAX_EXAMPLES = 10;
export const MAX_QUERIES = 100;
export const MAX_CHALLENGES = 50;
export const TIMEOUT_SECONDS = { min: 60, max: 86_400 };

/** A package may ask for a longer trial run than the floor, and gets the floor if it asks for less. */
export const TRIAL_SAMPLES = { floor: 200, max: 2_000 };
export const TRIAL_REPEATS = { floor: 3, max: 10 };

export const MAX_PROBLEMS = 100;
