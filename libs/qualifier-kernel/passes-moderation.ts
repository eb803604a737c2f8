import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Made on first use, which most threads never come to. */
let obscenities: RegExpMatcher | undefined;

/** A word list errs both ways, which is why an admin can overrule it. */
export function passesModeration(text: string): boolean {
  obscenities ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return !obscenities.hasMatch(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC'));
}
