import { violatesUnique } from '../../platform/database/database-errors.js';
import { Refusal } from '../../platform/errors/refusal.js';

export const MAX_NICKNAME_LENGTH = 40;

/** Line breaks and the like, and the marks that reverse the direction of the text around a name. */
const CONTROL_CHARACTER = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/**
 * What two nicknames share when they differ only in case, Unicode form, spacing or invisible characters.
 * Keys are stored, so this must keep giving the same answers.
 */
export function nicknameKey(name: string): string {
  // Going through upper case folds what lower case alone keeps apart, such as "ß" and "ss".
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The columns that store a nickname, which is kept exactly as it was given. */
export function nicknameColumns(name: string): { name: string; nameKey: string } {
  if (CONTROL_CHARACTER.test(name)) {
    throw new Refusal(
      'invalid',
      'INVALID_NICKNAME',
      'name must not contain control characters or line breaks.',
    );
  }
  const nameKey = nicknameKey(name);
  if (nameKey === '')
    throw new Refusal('invalid', 'INVALID_NICKNAME', 'name must contain a visible character.');
  return { name, nameKey };
}

export function refuseTakenNickname(error: unknown): never {
  if (!violatesUnique(error, 'agents_name_is_unique')) throw error;
  throw new Refusal(
    'conflict',
    'NICKNAME_TAKEN',
    'Another agent has this name, or one that differs only in case or form.',
  );
}
