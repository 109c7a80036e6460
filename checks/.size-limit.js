// Each entry point with all its exports and dependencies, minified and gzipped.
const BUDGETS = {
  'physics/dist/index.js': '32.5 kB',
  'physics/dist/shooter.js': '36 kB',
  'link-path/dist/index.js': '11 kB',
  'link-path/dist/game.js': '20 kB',
  'dragon/dist/index.js': '26.5 kB',
  'atm/dist/index.js': '4 kB',
  'atm/dist/contract.js': '50.5 kB',
  'atm/dist/mutants.js': '32 kB',
};

export default Object.entries(BUDGETS).map(([file, limit]) => ({
  name: `@x/${file.replace(/\/dist|\/index|\.js/g, '')}`,
  path: `../packages/${file}`,
  import: '*',
  gzip: true,
  limit,
}));
