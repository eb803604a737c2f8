import { ApiField } from '../../platform/http/field.js';
import { integer, list, number, object } from '../../platform/http/shapes.js';
import { PokerPlayer } from '../../games/poker/statistics/roster.dto.js';

export class PokerLeaderboardEntry extends PokerPlayer {
  @ApiField(integer()) rank!: number;
  @ApiField(integer()) matches!: number;
  @ApiField(integer(), { description: 'Matches ended in first place and in profit.' }) wins!: number;
  @ApiField(integer()) hands!: number;
  @ApiField(number()) net!: number;
  @ApiField(number(), { description: 'Chips bought.' }) buyIns!: number;
  @ApiField(number(), { description: 'net / buyIns' }) profitRatio!: number;
  @ApiField(number()) bbPer100!: number;
}

export class PokerLeaderboard {
  @ApiField(list(object(() => PokerLeaderboardEntry))) entries!: PokerLeaderboardEntry[];
}
