/** Stored with every match. It must rise if a seed or a list of moves ever comes to give a different hand. */
export const RULES_VERSION = 1;
