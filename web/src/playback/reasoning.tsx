import type { TranscriptEntry } from '#libs/model-players';
import styles from './reasoning.module.css';

const isBareAnswer = (text: string) => /^\s*(```\w*\s*)?\{[^]*\}\s*(```\s*)?$/.test(text);

/** What a model thought before a move: the reasoning that its provider gave apart, or else a reply that says more than the move. */
export function Reasoning({ calls }: { calls?: readonly TranscriptEntry[] | null }) {
  const text = (calls ?? [])
    .flatMap(({ reply }) => reply?.reasoning ?? (reply && !isBareAnswer(reply.text) ? reply.text : []))
    .join('\n')
    .trim();
  if (text === '') return null;
  return (
    <blockquote className={styles.reasoning} title="The model's reasoning">
      {text}
    </blockquote>
  );
}
