import { readFile } from 'node:fs/promises';
import type { ExtensionContext } from 'vscode';

export const readExample = (context: ExtensionContext): Promise<string> =>
  readFile(context.asAbsolutePath('examples/checkout-outage.md'), 'utf8');
