import { randomInt } from 'node:crypto';
import { policyNamesOf } from '#libs/game';
import { GAME_NAMES, gameNamed } from '#libs/games';
import { READ_AS_MISSING } from '#libs/tournament';
import type { ListedPerson } from './class-list.js';

const QUALITIES =
  `Agile Alert Amber Bold Brave Bright Calm Clever Cobalt Copper Coral Crimson Daring Deft Eager Fleet
  Gentle Golden Hardy Indigo Ivory Jade Keen Lively Lucky Merry Mighty Nimble Noble Patient Plucky Quick Quiet Scarlet
  Sharp Silver Steady Sunny Swift Witty`.split(/\s+/);
const ANIMALS =
  `Badger Beaver Bison Condor Crane Dolphin Eagle Egret Falcon Ferret Finch Gazelle Gecko Heron Ibex Jaguar
  Kestrel Koala Lemur Lynx Magpie Marten Moose Narwhal Ocelot Orca Osprey Otter Owl Panda Pelican Puffin Raven Robin Seal
  Stork Tapir Tiger Walrus Wren`.split(/\s+/);

/** A shorter number could be part of any name by chance. */
const SHORTEST_TELLING_NUMBER = 3;

/** Names for entrants who have chosen none, in an order that says nothing of the list's. */
export function* pseudonyms(): Generator<string, never> {
  const left = QUALITIES.flatMap((quality) => ANIMALS.map((animal) => `${quality} ${animal}`));
  while (left.length > 0) yield left.splice(randomInt(left.length), 1)[0]!;
  throw new RangeError('There are no more pseudonyms.');
}

/** Why the public may not see an entrant under this name, if there is a reason. */
export function flawInPublicName(name: string, { number }: Pick<ListedPerson, 'number'>): string | undefined {
  const plain = name.toLowerCase();
  if (/\S@\S+\.\S/.test(name)) return 'The name is public, so it cannot hold an email address.';
  if (number && number.length >= SHORTEST_TELLING_NUMBER && plain.includes(number.toLowerCase()))
    return 'The name is public, so it cannot hold a student number.';
  if (GAME_NAMES.some((game) => policyNamesOf(gameNamed(game)).includes(plain)))
    return 'That is the name of a built-in player.';
  return READ_AS_MISSING.test(name) ? 'A spreadsheet would take that name for an empty cell.' : undefined;
}
