import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const ARENA = 'http://127.0.0.1:3000';

/** The API sends these copies to browsers that accept gzip, and so compresses nothing itself. */
const gzippedCopies = {
  name: 'gzipped-copies',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName))) {
        const source = gzipSync(file.code ?? file.source);
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source });
      }
    },
  },
};

/** One script and one style sheet with its fonts, which libs/tournament/report.ts puts into each report.html. */
const report = {
  consumer: 'client',
  build: {
    outDir: '../dist/report',
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: `${import.meta.dirname}/src/report-file/main.tsx`,
      output: { entryFileNames: 'report.js', assetFileNames: 'report.[ext]' },
    },
  },
};

export default defineConfig(({ command }) => ({
  plugins: [gzippedCopies],
  logLevel: command === 'build' ? 'warn' : 'info',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The first browsers with light-dark(). For older ones it would be rewritten, and `.dark` would stop working.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    // React libraries mark their modules for servers that render, and this site has none.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  environments: { report },
  builder: {},
  server: { proxy: { '^/(api|v1|spec|docs|console)': ARENA } },
}));
