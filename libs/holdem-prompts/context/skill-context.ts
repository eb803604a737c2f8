import { type Action, STREETS, type TurnView } from '#libs/holdem';
import { opponentsInHand } from '../opponents.js';
import { recentActions } from '../view-for-model.js';
import { boardTexture } from './board-texture.js';
import { sensibleSizes, stackAndOdds } from './chips.js';
import { draws } from './draws.js';
import { handClass } from './hand-class.js';
import { actsLastAfterFlop, positionOf } from './position.js';

/** Works out the card reading and the arithmetic that models often get wrong. */
export function skillContext(view: TurnView) {
  const { holeCards, board } = view;
  return {
    handClass: handClass(holeCards, board),
    draws: draws(holeCards, board),
    boardTexture: boardTexture(board),
    position: positionOf(view.seat, view),
    actsLastAfterFlop: actsLastAfterFlop(view),
    opponentsInHand: opponentsInHand(view).length,
    actionLine: actionLine(view),
    ...stackAndOdds(view),
    sensibleSizes: sensibleSizes(view),
  };
}

function actionLine(view: TurnView): string[] {
  const { actions } = recentActions(view.actions);
  const told = ({ seat, action, amount }: Action) =>
    [seat === view.seat ? 'you' : positionOf(seat, view), action === 'raise' ? 'raise to' : action, amount]
      .join(' ')
      .trim();
  return STREETS.flatMap((street) => {
    const line = actions.filter((action) => action.street === street).map(told);
    return line.length > 0 ? [`${street}: ${line.join(', ')}`] : [];
  });
}
