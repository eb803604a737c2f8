import { fingerprintOf, validateLevel } from '#libs/puzzle-dsl';

export default function validate(candidate: string) {
  const verdict = validateLevel(JSON.parse(candidate));
  return verdict.valid
    ? { ...verdict, fingerprint: fingerprintOf(verdict.level.private.oracle.pipeline) }
    : verdict;
}
