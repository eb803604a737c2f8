import type { Chance, Decision, End, GraphNode, Player } from '#libs/equilibrium';

/** All amounts here are in big blinds. Player 0 has the button, and so the small blind. */
export const STACK = 50;
export const TURN = 2;
export const RIVER = 3;

/** By the raises so far on the street: the sizes of the next, as shares of the pot after a call. All-in is always one more. */
const PREFLOP_SIZES = [[0.5, 0.75, 1, 2, 5], [0.5, 1, 1.5, 3], [0.4, 1], [0.4]];
const LATER_SIZES = [[0.33, 0.75, 1.5, 4], [0.4, 1], [0.5]];
/** A bet that would commit more of the stack than this is left to the all-in. */
const MOST_SHORT_OF_ALL_IN = 0.62 * STACK;

/** A street starts with one of these in from each player. Anything between is played as one of its neighbours, by chance. */
const STAKES = [1, 2, 3, 4.5, 6.5, 9, 13, 18, 25, 35, STACK];

export type Step = 'fold' | 'call' | 'allin' | number;

/** Who raised last on each street so far: 0, 1, or - for nobody. It is all that a later street remembers, beside the pot. */
type Aggressors = string;

export interface Turn extends Decision {
  /** By child. A call is a check where that is free, and a number is a size. */
  readonly steps: readonly Step[];
  /** With this street as it stands. */
  readonly aggressors: Aggressors;
}

/** The places just before and just after the cards of a street. */
export interface Start {
  readonly stake: number;
  readonly closed: Chance;
  readonly dealt: Chance;
}

interface Betting {
  readonly street: number;
  readonly earlier: Aggressors;
  readonly committed: readonly [number, number];
  readonly actor: Player;
  readonly aggressor: Player | '-';
  readonly raises: number;
  readonly lastRaise: number;
  readonly isFirstTurn: boolean;
}

const mark = (street: number, committed: readonly [number, number], child: GraphNode): Chance => ({
  kind: 'chance',
  street,
  committed,
  children: [child],
  chances: [1],
});

/** The game that the player is trained on. */
export class Tree {
  readonly root: Chance;
  private readonly starts = new Map<Aggressors, Start[]>();

  constructor() {
    this.root = this.openStreet('', [0.5, 1]);
    for (const starts of this.starts.values()) starts.sort((one, other) => one.stake - other.stake);
  }

  allStarts(): Start[] {
    return [...this.starts.values()].flat();
  }

  /** The one or two starts of the next street that stand for a real stake, each with its share. */
  startsNear(aggressors: Aggressors, stake: number): (readonly [Start, number])[] {
    const starts = this.starts.get(aggressors)!;
    return between(
      starts.map((start) => start.stake),
      stake,
    ).map(([index, share]) => [starts[index]!, share]);
  }

  private openStreet(earlier: Aggressors, committed: readonly [number, number]): Chance {
    const street = earlier.length;
    const opening = { aggressor: '-', raises: 0, lastRaise: 1, isFirstTurn: true } as const;
    return mark(
      street,
      committed,
      this.turn({ ...opening, street, earlier, committed, actor: street === 0 ? 0 : 1 }),
    );
  }

  private turn(betting: Betting): Turn {
    const { street, committed, actor, earlier, aggressor, isFirstTurn } = betting;
    const bet = Math.max(...committed);
    const aggressors = `${earlier}${aggressor}`;
    const next = { ...betting, actor: (1 - actor) as Player, isFirstTurn: false };
    const [steps, children]: [Step[], GraphNode[]] = [[], []];
    const add = (step: Step, child: GraphNode) => {
      steps.push(step);
      children.push(child);
    };

    if (committed[actor] < bet) add('fold', { kind: 'end', street, committed, folder: actor });
    add('call', isFirstTurn ? this.turn({ ...next, committed: [bet, bet] }) : this.close(aggressors, bet));
    const raise = (total: number) =>
      this.turn({
        ...next,
        committed: actor === 0 ? [total, bet] : [bet, total],
        aggressor: actor,
        raises: betting.raises + 1,
        lastRaise: total - bet,
      });
    let previous = bet;
    for (const size of (street === 0 ? PREFLOP_SIZES : LATER_SIZES)[betting.raises] ?? []) {
      const total = bet + Math.max(betting.lastRaise, 2 * bet * size);
      if (total > previous && total <= MOST_SHORT_OF_ALL_IN) add(size, raise((previous = total)));
    }
    if (bet < STACK) add('allin', raise(STACK));
    return { kind: 'decision', street, committed, actor, steps, children, aggressors };
  }

  private close(aggressors: Aggressors, stake: number): GraphNode {
    const street = aggressors.length - 1;
    const showdown = (chips: number): End => ({
      kind: 'end',
      street,
      committed: [chips, chips],
      folder: null,
    });
    if (street === RIVER || stake === STACK) return showdown(stake);
    const near = between(STAKES, stake);
    const children = near.map(([index]) =>
      STAKES[index] === STACK ? showdown(STACK) : this.startOf(aggressors, STAKES[index]!).closed,
    );
    if (children.length === 1) return children[0]!;
    return {
      kind: 'chance',
      street,
      committed: [stake, stake],
      children,
      chances: near.map(([, share]) => share),
    };
  }

  private startOf(aggressors: Aggressors, stake: number): Start {
    const starts = this.starts.get(aggressors) ?? [];
    this.starts.set(aggressors, starts);
    let start = starts.find((each) => each.stake === stake);
    if (!start) {
      const dealt = this.openStreet(aggressors, [stake, stake]);
      starts.push((start = { stake, dealt, closed: mark(dealt.street - 1, dealt.committed, dealt) }));
    }
    return start;
  }
}

/** The places of a value's neighbours in a rising list, with shares that keep its mean. */
function between(values: readonly number[], value: number): (readonly [index: number, share: number])[] {
  const above = values.findIndex((each) => each >= value);
  if (above < 0) return [[values.length - 1, 1]];
  if (above === 0 || values[above] === value) return [[above, 1]];
  const share = (value - values[above - 1]!) / (values[above]! - values[above - 1]!);
  return [
    [above - 1, 1 - share],
    [above, share],
  ];
}
