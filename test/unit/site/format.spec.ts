import { number, signed } from '../../../web/src/design/format.js';

test('a figure has a sign only if it does not round to zero', () => {
  expect([signed(1234.56, 1), signed(-0.06, 1), signed(0.04, 1), signed(-0.4)]).toEqual([
    '+1,234.6',
    '−0.1',
    '0.0',
    '0',
  ]);
  expect([number(7), number(-7), number(-0.04, 1)]).toEqual(['7', '−7', '0.0']);
});
