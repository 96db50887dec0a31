// Writes the API's declarations. They may lead only to one another, since the package has no
// dependencies that could supply more.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import ts from 'typescript';

export async function writeApiTypes(folder) {
  const modules = new Set([join('api', 'index')]);
  for (const module of modules) {
    const fileName = join('src', `${module}.ts`);
    const { outputText, diagnostics } = ts.transpileDeclaration(await readFile(fileName, 'utf8'), {
      fileName,
      reportDiagnostics: true,
    });
    const [fault] = diagnostics;
    if (fault)
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`);
    for (const { fileName: imported } of ts.preProcessFile(outputText).importedFiles) {
      if (!imported.startsWith('.'))
        throw new Error(`${fileName} exposes the types of ${imported}.`);
      modules.add(join(dirname(module), imported));
    }
    const target = join(folder, 'types', `${module}.d.ts`);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, outputText);
  }
}
