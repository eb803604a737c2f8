import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { policyNamed } from '#libs/holdem-bots';
import { Block, type Player, policyPlayer, type SeatEntrant } from '#libs/holdem-evaluation';
import {
  type HostedSeat,
  HostedSeats,
  type HostedState,
  SeatFailed,
  SeatPaused,
} from '../../hosted-seats/index.js';
import { playForAWhile, type Slice, sliceOf, type SliceOrder } from './slice.js';

/** Plays blocks that have submitted code or a model in them. */
@Injectable()
export class HostedSlices {
  constructor(private readonly hostedSeats: HostedSeats) {}

  async play({ plan, lineUp, number, saved }: SliceOrder, agentId: string): Promise<Slice> {
    const terms = { caller: `agent:${agentId}`, limits: lineUp.limits };
    const seat: SeatEntrant = (index, state) => {
      const entrant = lineUp.entrants[index]!;
      if ('policy' in entrant) return policyPlayer(policyNamed(entrant.policy), state);
      return hostedPlayer(this.hostedSeats.open(entrant, { ...terms, state: state as HostedState | null }));
    };
    const block = new Block(plan, number, seat, saved);
    try {
      await playForAWhile(block);
      return sliceOf(block);
    } catch (error) {
      if (error instanceof SeatFailed) return { ...sliceOf(block), failure: error.failure };
      if (!(error instanceof SeatPaused)) throw error;
      return sliceOf(block, error.pause);
    } finally {
      await block.close();
    }
  }
}

function hostedPlayer(seat: HostedSeat): Player {
  return {
    async decide(view, random) {
      const decision = await seat.decide(view, random);
      // A seat that sits out answers without waiting, and the slice would hold the event loop.
      if (decision.fault) await nextTurn();
      return decision;
    },
    observe: (hand) => seat.observe(hand),
    save: () => seat.state,
    modelUse() {
      const { calls, failedCalls, ...use } = seat.state.model;
      return { ...use, calls: calls - failedCalls };
    },
    close: () => seat.close(),
  };
}
