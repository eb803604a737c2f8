import { BOARD_CARDS, type HandRecord, STREETS } from '#libs/holdem';

/** A hand in one line, with one seat's actions in capitals. */
export function storyOf({ actions, board, players }: HandRecord, ownSeat: number): string {
  const words = STREETS.flatMap((street, index) => {
    const cards = board.slice(BOARD_CARDS[STREETS[index - 1] ?? street], BOARD_CARDS[street]);
    const moves = actions
      .filter((action) => action.street === street)
      .map(({ seat, action, amount }) => {
        const move = amount === undefined || action === 'call' ? action : `${action} ${amount}`;
        return seat === ownSeat ? move.toUpperCase() : move;
      });
    return [cards.length > 0 ? `[${cards.join(' ')}]` : '', moves.join(', ')];
  });
  const shown = players.filter((player) => player.shown && player.seat !== ownSeat);
  return [...words, ...shown.map(({ holeCards }) => `against ${holeCards!.join(' ')}`)]
    .filter(Boolean)
    .join(' ');
}
