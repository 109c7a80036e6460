import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PURE = 'This package is pure: time and seeds are passed in.';

// A package's folders, in the order of its work. Each imports only those before it.
const FOLDERS = {
  physics: 'bodies broad-phase prediction impacts contacts snapshot shooter',
  'link-path': 'board paths solve deal game',
  'atm-grader': 'process intake gradebook protocol languages judge suites reports handout',
};
const IMPURE = { group: ['node:*', '@x/*'], message: PURE };
const folderOrder = Object.entries(FOLDERS).flatMap(([name, list]) => {
  const folders = list.split(' ');
  return folders.slice(0, -1).map((folder, index) => {
    const later = {
      regex: `^(\\.\\./)+(${folders.slice(index + 1).join('|')})/`,
      message: `It comes after ${folder}/.`,
    };
    // This rule replaces the one for the whole package.
    const patterns = name === 'atm-grader' ? [later] : [later, IMPURE];
    return {
      files: [`packages/${name}/src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  });
});

export default defineConfig(
  globalIgnores(['**/dist', 'packages/*/reports', 'docs/reference', '**/test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // `!` is how an index known to be in range is read under noUncheckedIndexedAccess.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['packages/{physics,link-path,dragon,atm}/src/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: PURE }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
      'no-restricted-imports': ['error', { patterns: [IMPURE] }],
    },
  },
  {
    // What a disc meets is one number, a body's slot or a `Side`, so that it fits a typed array.
    files: ['packages/physics/src/**'],
    rules: { '@typescript-eslint/no-unsafe-enum-comparison': 'off' },
  },
  folderOrder,
);
