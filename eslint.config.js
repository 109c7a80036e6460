import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PURE = 'This package is pure: time and seeds are passed in.';

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/.stryker-tmp',
    'packages/*/reports',
    'docs/reference',
    '**/test-results',
  ]),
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
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['node:*', '@x/*'], message: PURE }] },
      ],
    },
  },
);
