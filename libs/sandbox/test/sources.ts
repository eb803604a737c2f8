const BODY = '{ return { action: "call" } }';

export const WAYS_TO_EXPORT = [
  `export function decide() ${BODY}`,
  `export async function decide() ${BODY}`,
  `export const other = 1, decide = () => ${BODY}`,
  `function decide() ${BODY} export { decide }`,
  `function play() ${BODY} export { play as decide }`,
  `function play() ${BODY} export { play as "decide" }`,
  `export const { decide } = { decide() ${BODY} }`,
  `export default function decide() ${BODY}`,
  `function decide() ${BODY} export default decide`,
  `function decide() ${BODY} export { decide as default }`,
  `export default { play() ${BODY}, decide() { return this.play() } }`,
  `function decide() ${BODY} module.exports = { decide }`,
  `module.exports = function decide() ${BODY}`,
  `module.exports.decide = () => ${BODY}`,
  `exports.decide = () => ${BODY}`,
  `export function decide(view: object): { action: string } ${BODY}`,
];

export const MODERN_AGENT = `#!/usr/bin/env node
class Odds {
  static #base = 1_000n;
  static { Odds.ready = true; }
  static get base() { return Number(this.#base); }
}
const ranks = await Promise.resolve([...'23456789TJQKA']);
export async function decide({ holeCards, ...view }, tools) {
  tools.memory.seen ??= 0;
  const { rank } = /(?<rank>.)(?<=[A-Z])/v.exec(holeCards.toSorted().at(0)).groups;
  const bySuit = Object.groupBy(holeCards, (card) => card[1]); // ♠ ♦
  const extra = view.missing?.amount ?? ranks.findLastIndex((each) => each === rank);
  return { action: 'raise', amount: Odds.base + extra + bySuit.s.length ** 2 };
}
`;
