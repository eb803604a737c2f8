import { MAX_MAGNITUDE, type Pipeline, type Step } from '#libs/puzzle-dsl';

// The costs of parameters are chosen values, fitted to no set of levels.

/** The cost, in bits, of picking one of the 25 kinds of step. */
const OP_BITS = 4.6;

/** The cost, in bits, of picking a number. Small and round ones are the likeliest, and so the cheapest. */
function bitsForNumber(value: number): number {
  const size = Math.abs(value);
  const plain = 1.6 * Math.log2(1 + size / 2);
  if (size >= 20 && size % 10 === 0) return Math.min(plain, 2.5 + bitsForNumber(size / 10));
  return plain + Math.max(0, Math.log2(size / 12));
}

const signed = (value: number) => 1.5 + bitsForNumber(value);
const counted = (value: number, least: number) => 1 + 1.5 * bitsForNumber(value - least);
const clampSide = (limit: number) => (Math.abs(limit) === MAX_MAGNITUDE ? 2 : 3 + bitsForNumber(limit) / 2);

function parameterBits(step: Step): number {
  switch (step.op) {
    case 'add':
    case 'multiply':
      return signed(step.value);
    case 'divide':
    case 'mod':
      return 1.5 + bitsForNumber(step.value) / 1.5;
    case 'clamp':
      return clampSide(step.min) + clampSide(step.max);
    case 'add-index':
      return 1 + counted(Math.abs(step.factor), 1);
    case 'rotate':
      return signed(step.by);
    case 'take':
      return 1 + bitsForNumber(step.count);
    case 'drop':
      return counted(step.count, 1);
    case 'stride':
      return counted(step.step, 2) + counted(step.offset, 0);
    case 'filter':
      return 'value' in step ? 2.5 + signed(step.value) : 2;
    case 'sort':
      return 1;
    case 'scan':
      return 1.6;
    case 'window':
      return 1.6 + counted(step.size, 2);
    case 'chunk':
      return 2.6 + counted(step.size, 2);
    default:
      return 0;
  }
}

/** How surprising a step is, in bits: each one more makes it half as likely to be what an author chose. */
export const bitsOfStep = (step: Step) => OP_BITS + parameterBits(step);

export const bitsOf = (pipeline: Pipeline) => pipeline.reduce((sum, step) => sum + bitsOfStep(step), 0);
