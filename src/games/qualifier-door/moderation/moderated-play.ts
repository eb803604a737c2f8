import { type Action, passesModeration } from '#libs/qualifier-kernel';
import { type RecordedPlay, SPOKEN_FIELDS, type SpokenField } from '../matches/live-match.js';

export function moderatedPlay(
  contestant: number,
  action: Action,
  { say, diary }: Partial<Record<SpokenField, string | null>>,
): RecordedPlay {
  const play: RecordedPlay = {
    contestant,
    action,
    say: say?.trim() ? say : undefined,
    diary: diary ?? undefined,
  };
  const withheld = SPOKEN_FIELDS.filter((field) => play[field] && !passesModeration(play[field]));
  return withheld.length === 0 ? play : { ...play, withheld, muted: withheld.includes('say') || undefined };
}
