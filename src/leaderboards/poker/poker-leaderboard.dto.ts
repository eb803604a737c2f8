import { Field } from '../../platform/http/field.js';
import { integer, list, number, object } from '../../platform/http/shapes.js';
import { PokerPlayer } from '../../games/poker/statistics/roster.dto.js';

export class PokerLeaderboardEntry extends PokerPlayer {
  @Field(integer()) rank!: number;
  @Field(integer()) matches!: number;
  @Field(integer(), { description: 'Matches ended in first place and in profit.' }) wins!: number;
  @Field(integer()) hands!: number;
  @Field(number()) net!: number;
  @Field(number(), { description: 'Chips bought.' }) buyIns!: number;
  @Field(number(), { description: 'net / buyIns' }) profitRatio!: number;
  @Field(number()) bbPer100!: number;
}

export class PokerLeaderboard {
  @Field(list(object(() => PokerLeaderboardEntry))) entries!: PokerLeaderboardEntry[];
}
