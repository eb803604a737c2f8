import { Injectable } from '@nestjs/common';
import type { Trial } from '#libs/puzzle-dsl';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Drafts, newDraft } from './drafts.js';

/** The dry run. It does not look for duplicates, which would let a solver test guesses at a level's rule. */
@Injectable()
export class CheckLevel {
  constructor(private readonly drafts: Drafts) {}

  async check(agent: Agent, level: unknown, onHangUp: OnHangUp): Promise<Trial> {
    const draft = newDraft(agent, level, null);
    await this.drafts.store(draft);
    const { findings } = await this.drafts.judged(draft, onHangUp);
    return (findings as { trial: Trial }).trial;
  }
}
