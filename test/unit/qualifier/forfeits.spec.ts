import { closeTurn, start } from '../../../src/games/qualifier-door/matches/progress.js';
import { weighSubmission } from '../../../src/games/qualifier-door/play/weigh-submission.js';

const conduct = { actions: 0, totalResponseMs: 0, missedTurns: 0, shapeRejections: 0, ruleRejections: 0 };
const entrant = {
  contestant: 1,
  agentId: 'a',
  takesWebhooks: false,
  defaultedTurns: [],
  missedInARow: 0,
  conduct,
};
const opening = start(
  { id: 'm', status: 'lobby', seed: 'forfeits', turnSeconds: 1, entrants: [entrant] },
  0,
).match;

const guard = (match, now) =>
  weighSubmission(match, 'a', { turn: match.game.turn, action: { verb: 'guard', args: {}, diary: '' } }, now);

const TURNS = {
  act: (match) => guard(match, match.openedAt + 40).step.match,
  miss: (match) => closeTurn(match, match.closesAt).match,
  outage: (match) => closeTurn(match, match.closesAt, { excuseMisses: true }).match,
};
const after = (story) => story.split(' ').reduce((match, turn) => TURNS[turn](match), opening);

describe('missing turns', () => {
  it.each([
    ['miss miss', null],
    ['miss miss miss', { turn: 3, cause: 'forfeit' }],
    ['miss miss act miss miss', null],
    ['outage outage outage outage', null],
    ['miss outage miss', null],
    ['miss outage miss miss', { turn: 4, cause: 'forfeit' }],
  ])('%s', (story, eliminated) => {
    expect(after(story).game.contestants[0].eliminated).toEqual(eliminated);
  });

  it('begins at the very millisecond of the deadline', () => {
    expect(guard(opening, 999).answer).toEqual({ turn: 1, accepted: true });
    expect(guard(opening, 1000).answer.code).toBe('DEADLINE_PASSED');
  });

  it('is counted beside actions and their response times, outages aside', () => {
    expect(after('act miss outage act').entrants[0].conduct).toMatchObject({
      actions: 2,
      totalResponseMs: 80,
      missedTurns: 1,
    });
  });
});
