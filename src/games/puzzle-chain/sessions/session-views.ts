import { Injectable } from '@nestjs/common';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import type { UnlockedLevel } from '../chain/level.dto.js';
import { PlayableLevels } from '../chain/playable-levels.js';
import type { JudgedAnswers, PuzzleSession, SessionBudget, SessionFacts } from './session.dto.js';
import { challengesOf, inputOf, type Session } from './session.js';
import type { Judgement } from './submit-answers.js';

export const budgetOf = (limit: number, used: number): SessionBudget => ({
  limit,
  used,
  remaining: limit - used,
});

const factsOf = (agent: Agent, session: Session, level: UnlockedLevel): Readonly<SessionFacts> => ({
  practice: true,
  sessionId: session.id,
  agentId: agent.id,
  name: agent.name,
  position: session.position,
  levelId: level.id,
  levelVersion: level.version,
  queryBudget: budgetOf(session.queryLimit, session.asked.length),
  submission: budgetOf(1, session.status === 'solved' || session.status === 'failed' ? 1 : 0),
});

/** What an agent sees of its own session. */
@Injectable()
export class SessionViews {
  constructor(private readonly levels: PlayableLevels) {}

  async ofSession(agent: Agent, session: Session): Promise<PuzzleSession> {
    const level = await this.levels.at(session.position);
    const { view, oracle } = level;
    const { id, status, createdAt, expiresAt } = session;
    return {
      id,
      status,
      ...factsOf(agent, session, view),
      createdAt,
      expiresAt,
      challengeInputs: challengesOf(session, level),
      queries: session.asked.map(inputOf).map((input) => ({ input, output: oracle(input) })),
      level: view,
    };
  }

  async ofJudgement(agent: Agent, { session, submittedAt, score, chain }: Judgement): Promise<JudgedAnswers> {
    const { view } = await this.levels.at(session.position);
    const correct = score !== null;
    const status = correct ? 'solved' : 'failed';
    return {
      correct,
      success: correct,
      status,
      ...factsOf(agent, { ...session, status }, view),
      submittedAt,
      score,
      chain,
      nextLevel: await this.levels.currentOf(chain),
    };
  }
}
