import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The views' bundle, which lies beside the running one in dist/. */
export async function readPageAssets(): Promise<{ script: string; style: string }> {
  const read = (name: string) => readFile(join(__dirname, name), 'utf8');
  return { script: await read('webview.js'), style: await read('webview.css') };
}
