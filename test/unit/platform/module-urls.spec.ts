import { FLAT_ERROR, MESSAGE_AS_ERROR, NESTED_ERROR } from '../../../src/platform/errors/error-bodies.js';
import {
  declareUrls,
  errorBodyFor,
  isForPrograms,
  isSitePage,
} from '../../../src/platform/http/module-urls.js';

declareUrls({ api: ['/api'] });
declareUrls({ api: ['/api/chess'], errorBody: FLAT_ERROR, pages: ['/chess'] });
declareUrls({ routes: ['GET /api/players'], errorBody: MESSAGE_AS_ERROR });

test.each([
  ['POST', '/api/chess', FLAT_ERROR],
  ['GET', '/api/chess?wait=1', FLAT_ERROR],
  ['GET', '/api/chess/games/1', FLAT_ERROR],
  ['GET', '/api/chessboards', NESTED_ERROR],
  ['GET', '/api/players?limit=1', MESSAGE_AS_ERROR],
  ['POST', '/api/players', NESTED_ERROR],
  ['GET', '/api/players/1', NESTED_ERROR],
])('%s %s fails in the body that its module declared', (method, url, body) => {
  expect(errorBodyFor(method, url)).toBe(body);
});

test('a declared page or API path covers what is below it, and no longer name', () => {
  const paths = ['/', '/chess', '/chess/1', '/chessboards', '/api/x', '/apiary'];
  expect(paths.filter(isSitePage)).toEqual(['/', '/chess', '/chess/1']);
  expect(paths.filter(isForPrograms)).toEqual(['/api/x']);
});
