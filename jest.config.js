// Jest's native ESM mode cannot load Nest, so swc compiles our code and the ESM-only packages to CommonJS.
const ESM_ONLY_PACKAGES = [
  '@nestjs',
  'path-to-regexp',
  'cookie',
  'content-disposition',
  'request-filtering-agent',
];

const compiledBySwc = {
  transform: {
    '\\.[jt]s$': [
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
  transformIgnorePatterns: [`/node_modules/(?!(${ESM_ONLY_PACKAGES.join('|')})/)`],
  moduleNameMapper: { '^#libs/(.*)$': '<rootDir>/libs/$1/index.ts', '^(\\.{1,2}/.*)\\.js$': '$1' },
};

export default {
  testTimeout: 60_000,
  projects: [
    {
      ...compiledBySwc,
      displayName: 'unit',
      testMatch: ['<rootDir>/libs/*/test/**/*.spec.ts', '<rootDir>/test/unit/**/*.spec.ts'],
    },
    { ...compiledBySwc, displayName: 'outside', testMatch: ['<rootDir>/test/outside/**/*.spec.ts'] },
  ],
};
