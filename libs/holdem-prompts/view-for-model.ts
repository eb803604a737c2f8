import { type Action, type PublicHand, publicHand, type TurnView } from '#libs/holdem';

const MAX_NAME_LENGTH = 40;
/** The prompt lists only this many actions, since deep stacks can raise hundreds of times in a hand. */
const MAX_ACTIONS = 40;

/** Lists what a model is told, so that a field added to the view, such as a key, does not reach a provider. */
export function viewForModel(view: TurnView) {
  const { seat, handNumber, street, button, blinds, holeCards, board, pot, legalActions, lastHand } = view;
  const players = view.players.map(({ seat, name, stack, bet, committed, status }) => ({
    seat,
    name: asLabel(name),
    stack,
    bet,
    committed,
    status,
  }));
  return {
    ...{ seat, handNumber, street, button, blinds, holeCards, board, pot, players },
    ...recentActions(view.actions),
    lastHand: lastHand && lastHandForModel(lastHand),
    legalActions,
  };
}

export function recentActions(all: readonly Action[]) {
  const actions = all.slice(-MAX_ACTIONS);
  return all.length > MAX_ACTIONS
    ? { earlierActionsLeftOut: all.length - MAX_ACTIONS, actions }
    : { actions };
}

function lastHandForModel(hand: PublicHand) {
  const { button, board, actions, players } = publicHand(hand);
  const results = players.map(({ seat, startingStack, finalStack, holeCards }) => ({
    seat,
    net: finalStack - startingStack,
    showed: holeCards ?? undefined,
  }));
  return { button, board, ...recentActions(actions), results };
}

/** Keeps a player's name short, on one line, and free of the brackets that mark a chat's turns. JSON then quotes it. */
function asLabel(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}<>[\]{}]/gu, ' ');
}
