import type { EntityManager } from 'typeorm';
import { flawInPublicName } from '#libs/contest';
import { nicknameColumns } from '../../../identity/agents/nickname.js';
import { violatesUnique } from '../../../platform/database/database-errors.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Entrant } from '../entrant.entity.js';

/** Throws a `Refusal`. */
export async function setPublicName(
  transaction: EntityManager,
  entrant: Entrant,
  wanted: string,
): Promise<void> {
  const { name: publicName, nameKey: publicNameKey } = nicknameColumns(wanted.trim());
  const flaw = flawInPublicName(publicName, entrant);
  if (flaw) throw new Refusal('invalid', 'INVALID_NICKNAME', flaw);
  await transaction
    .update(Entrant, { id: entrant.id }, { publicName, publicNameKey })
    .catch((error: unknown) => {
      if (!violatesUnique(error, 'contest_entrants_name_is_unique')) throw error;
      throw new Refusal('conflict', 'NICKNAME_TAKEN', 'Another entrant has this name.');
    });
}
