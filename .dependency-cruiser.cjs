// Who may import whom. Each room may import itself, packages, and the rooms listed for it.
const ROOMS = {
  'runtime/contracts': [],
  'runtime/wire': ['runtime/contracts'],
  'runtime/planner': ['runtime/contracts'],
  'runtime/lake': ['runtime/contracts'],
  'runtime/store': ['runtime/contracts'],
  'runtime/model': ['runtime/contracts', 'runtime/wire'],
  'runtime/mcp': ['runtime/contracts', 'runtime/wire', 'runtime/lake'],
  'runtime/broker': ['runtime/contracts', 'runtime/wire', 'runtime/store'],
  'runtime/agents': ['runtime/contracts', 'runtime/wire', 'runtime/planner'],
  'runtime/host': ['runtime'],
  cli: ['runtime/contracts', 'runtime/host'],
  'electron/main': ['runtime/contracts', 'runtime/host'],
  'electron/preload': ['runtime/contracts'],
  renderer: ['runtime/contracts'],
};

const OUR_CODE = '^(runtime|cli|electron|renderer|training|bench|tests|scripts)/';
const aPackage = (...names) => `(^|node_modules/)(${names.join('|')})(/|$)`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const roomRules = Object.entries(ROOMS).map(([room, allowed]) =>
  rule(
    `room-${room.replace('/', '-')}`,
    { path: `^${room}/` },
    { path: OUR_CODE, pathNot: [room, ...allowed].map((folder) => `^${folder}/`) },
  ),
);

module.exports = {
  forbidden: [
    ...roomRules,
    rule(
      'agents-never-import-each-other',
      { path: '^runtime/agents/([^/]+)/' },
      { path: '^runtime/agents/', pathNot: ['^runtime/agents/$1/', '^runtime/agents/kit/'] },
    ),
    rule(
      'only-the-lake-opens-duckdb',
      { path: '^(runtime|cli|electron|renderer)/', pathNot: '^runtime/lake/' },
      { path: aPackage('@duckdb') },
    ),
    rule('agents-open-no-database', { path: '^runtime/agents/' }, { path: aPackage('better-sqlite3', 'pg') }),
    rule(
      'runtime-never-imports-electron',
      { path: '^(runtime|cli)/' },
      { path: aPackage('electron', 'electron-store') },
    ),
    rule('no-io-here', { path: '^(runtime/(planner|contracts)|renderer)/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    // TypeScript 7 has no JavaScript API to parse with.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
