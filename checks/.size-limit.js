// Each entry point with all its exports and dependencies, minified and gzipped.
const BUDGETS = {
  'physics/dist/index.js': '22.5 kB',
  'physics/dist/shooter.js': '26 kB',
  'link-path/dist/index.js': '10 kB',
  'link-path/dist/game.js': '18.5 kB',
  'dragon/dist/index.js': '20 kB',
  'atm/dist/index.js': '4 kB',
  'atm/dist/contract.js': '46 kB',
  'atm/dist/mutants.js': '31 kB',
};

export default Object.entries(BUDGETS).map(([file, limit]) => ({
  name: `@x/${file.replace(/\/dist|\/index|\.js/g, '')}`,
  path: `../packages/${file}`,
  import: '*',
  gzip: true,
  limit,
}));
