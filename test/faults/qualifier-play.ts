import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '#libs/seeded-random';
import { joinLobby } from '../e2e/qualifier/driver.js';
import { eventually } from '../harness/processes.js';

/** Entrants that play the open lobby, and note each turn whose action was accepted. */
export class QualifierPlay {
  private readonly seats = [];

  constructor(
    private readonly arena,
    private readonly round,
  ) {}

  get acknowledged() {
    return this.seats.flatMap(({ accepted }) => accepted).length;
  }

  async play(agents) {
    await Promise.all(agents.map((agent) => this.enter(agent)));
  }

  async verify() {
    for (const { seat, accepted } of this.seats) {
      const { status, turns } = await seat.replay();
      expect(status).toBe('finished');
      const stored = turns.flatMap(({ turn, plays }) =>
        plays
          .filter(({ contestant, missed }) => contestant === seat.contestant && !missed)
          .map(({ action, diary }) => ({ turn, verb: action.verb, diary })),
      );
      expect(stored).toEqual(accepted);
    }
    await eventually(async () => {
      const { matches } = (await this.arena.get('/v1/matches', { query: { limit: 200 } })).body;
      expect(new Set(matches.map(({ match_id }) => match_id))).toEqual(
        new Set(this.seats.map(({ seat }) => seat.matchId)),
      );
      return true;
    });
  }

  private async enter(agent) {
    while (this.round.isOn) {
      const seat = await joinLobby(this.arena, agent);
      const accepted = [];
      this.seats.push({ seat, accepted });
      for (let envelope = await seat.reach(1); envelope.phase !== 'finished';) {
        const { turn, observation } = envelope;
        const action = { ...pick(observation.legal_actions, this.round.random), diary: `Turn ${turn}.` };
        await sleep(this.round.thinkingMs);
        if (await this.isAccepted(seat, turn, action))
          accepted.push({ turn, verb: action.verb, diary: action.diary });
        envelope = await seat.reach(turn + 1);
      }
    }
  }

  private async isAccepted(seat, turn, action) {
    const { status, body, wasRepeated } = await seat.act(turn, action);
    if (status === 202) return true;
    expect(status).toBe(409);
    if (body.code === 'ALREADY_SUBMITTED') expect(wasRepeated).toBe(true);
    return body.code === 'ALREADY_SUBMITTED';
  }
}
