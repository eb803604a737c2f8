// Jest's native ESM mode cannot load Nest, so swc compiles our code and the ESM-only packages to CommonJS.
const ESM_ONLY_PACKAGES = [
  '@nestjs',
  'path-to-regexp',
  'cookie',
  'content-disposition',
  'oauth2-mock-server',
  'jose',
  'is-plain-obj',
  'p-limit',
  'yocto-queue',
  'birpc',
];

const compiledBySwc = {
  transform: {
    '\\.m?[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
        module: { type: 'commonjs' },
      },
    ],
  },
  // Looking up a global through Jest's sandbox is slow enough to double the simulations' time.
  sandboxInjectedGlobals: ['Math'],
  transformIgnorePatterns: [`/node_modules/(?!(${ESM_ONLY_PACKAGES.join('|')})/)`],
  moduleNameMapper: { '^#libs/(.*)$': '<rootDir>/libs/$1/index.ts', '^(\\.{1,2}/.*)\\.js$': '$1' },
};

export default {
  testTimeout: 90_000,
  // End-to-end tests mostly wait for the arena, so there can be more of them than cores.
  maxWorkers: 3,
  projects: [
    {
      ...compiledBySwc,
      displayName: 'unit',
      testMatch: ['<rootDir>/libs/*/test/**/*.spec.ts', '<rootDir>/test/unit/**/*.spec.ts'],
    },
    { ...compiledBySwc, displayName: 'e2e', testMatch: ['<rootDir>/test/e2e/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'cluster', testMatch: ['<rootDir>/test/cluster/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'faults', testMatch: ['<rootDir>/test/faults/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'package', testMatch: ['<rootDir>/test/package/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'fuzz', testMatch: ['<rootDir>/test/fuzz/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'browser', testMatch: ['<rootDir>/test/browser/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'python', testMatch: ['<rootDir>/test/python/**/*.spec.ts'] },
    { ...compiledBySwc, displayName: 'outside', testMatch: ['<rootDir>/test/outside/**/*.spec.ts'] },
  ],
};
