/** The fields of a match, for a table or for `POST /api/matches`, that play one recorded hand. */
export function matchOptionsFor({ smallBlind, bigBlind, ante, stacks, button, holeCards, board }) {
  return { smallBlind, bigBlind, ante, maxHands: 1, scenario: { stacks, button, holeCards, board } };
}

/** A recorded move as the `action` and `amount` to send, given the acting seat's `legalActions`. */
export function moveToSend({ action, amount }, legalActions) {
  if (action !== 'check-or-call') return { action, amount };
  return { action: legalActions.some((legal) => legal.action === 'check') ? 'check' : 'call' };
}
