import type { EvaluationPlan, Outcome } from '#libs/evaluation';
import type { Report as PokerReport } from '#libs/holdem-evaluation';
import type { Run } from '../runs/run.entity.js';

export const EVALUATION = 'evaluation';

export type Evaluation = Run<EvaluationPlan, Outcome['result'], Outcome['report'] & Partial<PokerReport>>;
