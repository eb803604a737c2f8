import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const GAMES = ['games/poker', 'games/puzzle-chain', 'games/qualifier-door'];

/** A module may import from the layers after its own, never from its own layer or one before it. */
const LAYERS = [
  ['cli'],
  ['mcp'],
  ['admin'],
  ['leaderboards'],
  ['competitions'],
  GAMES,
  ['players'],
  ['identity'],
  ['platform'],
];

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/test/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const oneWayImports = LAYERS.slice(1).flatMap((layer, index) =>
  layer.map((module) => {
    const outOfReach = LAYERS.slice(0, index + 2)
      .flat()
      .filter((other) => other !== module);
    return forbidImports(
      [`src/${module}/**`],
      `^(\\.\\./)+(${outOfReach.map((other) => other.replace('games/', '(games/)?')).join('|')})/`,
      'Imports point one way: cli, mcp, admin, leaderboards, competitions, games, players, identity, platform, libs.',
    );
  }),
);

export default defineConfig(
  { ignores: ['dist', '.data', '.venv', 'coverage', '**/.inspect', '**/*.generated.ts'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'libs/**/*.ts', 'examples/**/*.ts', 'web/src/**/*.{ts,tsx}'],
    ignores: ['**/test/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Request, response and entity classes describe plain objects.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
      // Seats, cards and cells are indexes that the rules keep in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['web/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['**/test/**/*.ts'], extends: [tseslint.configs.recommended] },
  ...oneWayImports,
  forbidImports(
    ['libs/**'],
    '^(@nestjs/|typeorm|pg$|bullmq|ioredis|fastify)|/src/',
    'A library knows nothing of Nest, the database or the HTTP server.',
  ),
  forbidImports(['examples/**'], '/src/', 'An example agent uses only the public HTTP API.'),
);
