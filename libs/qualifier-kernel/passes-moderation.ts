import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** This is built on first use, since most threads never need it. */
let obscenities: RegExpMatcher | undefined;

/** A word list both misses things and flags harmless text, which is why an admin can overrule it. */
export function passesModeration(text: string): boolean {
  obscenities ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return !obscenities.hasMatch(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC'));
}
