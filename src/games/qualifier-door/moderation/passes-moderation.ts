import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** A word list errs both ways, which is why an admin can overrule it. */
export function passesModeration(text: string): boolean {
  return !obscenities.hasMatch(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC'));
}
