import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '.cache', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/*.{mjs,cjs}', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['{src,webview,bench}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The import check cannot see globals, and these would bring I/O into the pure layers.
    files: ['src/{core,reasoners,present}/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'console', 'Buffer'] },
  },
);
