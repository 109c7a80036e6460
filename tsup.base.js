/**
 * The build of every library: ESM and CJS, with types.
 * @param {Record<string, string>} entry output name to source file
 * @returns {import('tsup').Options}
 */
export function library(entry) {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    // Entry points share chunks, so an error class is the same class from each of them.
    splitting: true,
    clean: true,
    dts: {
      compilerOptions: {
        // tsup sets `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
        // Checking is the job of `npm run typecheck`, and would take a third of the build.
        noCheck: true,
      },
    },
  };
}
