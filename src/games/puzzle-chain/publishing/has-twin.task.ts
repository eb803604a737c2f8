import { behaveAlike, type Pipeline } from '#libs/puzzle-dsl';

export default function hasTwin({ pipeline, others }: { pipeline: Pipeline; others: Pipeline[] }): boolean {
  return others.some((other) => behaveAlike(pipeline, other));
}
