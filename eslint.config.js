import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports run only downward in this list. */
const LAYERS = ['cli', 'adapters', 'import', 'testing', 'tools', 'games', 'scaffold', 'systems', 'hex', 'core'];
const GAMES = ['barbarossa', 'assault', 'asl', 'doomsday'];

/** Only these layers may use more than the games' three libraries. */
const LIBRARIES = { testing: ['fast-check'], import: ['@rgrove/parse-xml', 'fflate', 'papaparse'] };

const above = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer));

const barring = (folder, barred) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(games/)?(${barred.join('|')})/`, message: 'Imports run only downward.' },
          {
            regex: `^(?!\\.|fp-ts/lib/|io-ts$|seedrandom$${(LIBRARIES[folder] ?? []).map((name) => `|${name}$`).join('')})`,
            message: 'The library also runs in browsers.',
          },
        ],
      },
    ],
    'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'global', 'Date', 'performance', 'console'],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
  },
});

export default defineConfig(
  { ignores: ['dist', 'docs/api'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: { console: 'readonly', process: 'readonly' } } },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**', 'examples/own-game/**', 'examples/web/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  LAYERS.slice(1).map((layer) => barring(layer, above(layer))),
  GAMES.map((game) => barring(`games/${game}`, [...above('games'), ...GAMES.filter((other) => other !== game)])),
);
