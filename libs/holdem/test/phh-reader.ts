import { parse } from 'smol-toml';

const cardsIn = (text) => text.match(/../g);

/**
 * The hands of a `.phhs` text, with `p1` in seat 0 and the button in the last seat. A move's `action` is
 * `fold`, `raise` with its `amount`, or `check-or-call`, since the format does not tell those two apart.
 * The `silentCaller` is a seat whose call is written as a post alone.
 */
export function readPhh(text) {
  return Object.entries(parse(text)).map(([id, fields]) => {
    const lines = fields.actions.map((line) => line.split(' '));
    const dealt = (kind) => lines.filter(([actor, verb]) => actor === 'd' && verb === kind);
    return {
      id,
      names: fields.players,
      button: fields.starting_stacks.length - 1,
      smallBlind: Math.abs(fields.blinds_or_straddles[0]),
      bigBlind: fields.blinds_or_straddles[1],
      ante: fields.antes[0],
      stacks: fields.starting_stacks,
      holeCards: dealt('dh').map(([, , , cards]) => cardsIn(cards)),
      board: dealt('db').flatMap(([, , cards]) => cardsIn(cards)),
      moves: lines.filter(([actor, verb]) => actor !== 'd' && verb !== 'sm').map(readMove),
      silentCaller: fields.blinds_or_straddles.findIndex(
        (blind, seat) =>
          seat > 1 && blind < 0 && !lines.some(([actor, verb]) => actor === `p${seat + 1}` && verb !== 'sm'),
      ),
      finalStacks: fields.finishing_stacks,
    };
  });
}

function readMove([player, verb, amount]) {
  const seat = Number(player.slice(1)) - 1;
  if (verb === 'cbr') return { seat, action: 'raise', amount: Number(amount) };
  return { seat, action: { f: 'fold', cc: 'check-or-call' }[verb] };
}
