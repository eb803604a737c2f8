import type { ExpectedUse } from '#libs/blocks';
import type { ModelUse } from '#libs/game';

export const whole = (count: number): string => count.toLocaleString('en-US');

export const signed = (value: number, digits = 1): string => (value > 0 ? '+' : '') + value.toFixed(digits);

export const dollars = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;

/** A player's text stays text in a terminal: it cannot move the cursor, or change the colours or the title. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export function describeModelUse(name: string, use: ModelUse): string {
  const { calls, inputTokens, outputTokens, costUsd, unusableReplies, mendedReplies } = use;
  const cost = costUsd === null ? 'cost unknown' : dollars(costUsd);
  const unusable =
    unusableReplies === 0
      ? ''
      : ` Unusable replies: ${whole(unusableReplies)} (${Math.round((100 * unusableReplies) / calls)}%), with ${whole(mendedReplies)} mended by asking again.`;
  return `${name} made ${whole(calls)} model calls: ${whole(inputTokens)} tokens in and ${whole(outputTokens)} out, ${cost}.${unusable}`;
}

export function describeExpected(
  expected: readonly (Omit<ExpectedUse, 'player'> & { player: string })[],
): string[] {
  if (expected.length === 0) return [];
  const about = (count: number) => whole(Number(count.toPrecision(2)));
  const lines = expected.map(({ player, calls, inputTokens, outputTokens, costUsd }) => {
    const cost = costUsd === null ? 'cost unknown, as its profile has no prices' : dollars(costUsd);
    return `Expect about ${about(calls)} calls to ${player}: ${about(inputTokens)} tokens in and ${about(outputTokens)} out, ${cost}.`;
  });
  return [...lines, "Replies that are asked for again, and a model's reasoning, come on top."];
}
