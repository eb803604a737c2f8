const NAME = '(?:seed:)?(?:think|thinking|thought|thoughts|reasoning|analysis|reflection|scratchpad)';

const OPENINGS = [
  `<${NAME}>`,
  String.raw`\[THINK\]`,
  '◁think▷',
  String.raw`<\|begin_of_thought\|>`,
  String.raw`<\|channel\|?>(?:analysis|thought)`,
];
const CLOSINGS = [
  `</${NAME}>`,
  String.raw`\[/THINK\]`,
  '◁/think▷',
  String.raw`<\|end_of_thought\|>`,
  String.raw`<\|channel\|>final`,
  String.raw`<channel\|>`,
];
const MARK = new RegExp(`(${OPENINGS.join('|')})|${CLOSINGS.join('|')}`, 'gi');

/** Gives the reply without its reasoning. If the reasoning is never closed, nothing is left. */
export function withoutReasoning(reply: string): string {
  let said = '';
  let from = 0;
  let depth = 0;
  for (const { 0: mark, 1: opening, index } of reply.matchAll(MARK)) {
    if (opening) {
      if (depth++ === 0) said += `${reply.slice(from, index)}\n`;
    } else if (depth > 0) depth--;
    // Some servers put the opening mark in the prompt, so all before a lone closing one is reasoning.
    else said = '';
    from = index + mark.length;
  }
  return depth > 0 ? '' : said + reply.slice(from);
}
