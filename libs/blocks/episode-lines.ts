import type { BlockSummary, PlayedBlock } from './block.js';

/** A stored format: a played block as one line of `episodes.jsonl`. `records` is base64. */
export interface EpisodesLine {
  readonly block: string;
  readonly summary: BlockSummary;
  readonly records: string;
}

export const episodesLine = (block: string, { summary, records }: PlayedBlock): EpisodesLine => ({
  block,
  summary,
  records: Buffer.from(records).toString('base64'),
});
