import { qualifier } from '#libs/qualifier-game';
import { HOUSE_STYLES } from '#libs/qualifier-kernel';

/** The game with the house alone as its field, for runs that test something else and need no planner's search. */
export const qualifierWithHouse = { ...qualifier, scoring: { ...qualifier.scoring, field: HOUSE_STYLES } };
