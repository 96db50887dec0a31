import { type Command, Option } from 'commander';
import { readPageAssets } from '../../files/page-assets';
import { readRecord } from '../../files/read-record';
import { writeText } from '../../files/write-text';
import { exportRecord } from '../../present/exports/export';
import { EXPORT_FORMATS, type ExportFormat } from '../../present/exports/formats';
import { withEncoding } from '../options';
import type { Shell } from '../shell';

interface ExportFlags {
  format: ExportFormat;
  out?: string;
  encoding?: string;
}

export function addExport(program: Command, shell: Shell): void {
  const format = new Option('--format <name>', 'what to write').choices(
    Object.keys(EXPORT_FORMATS),
  );
  const command = program
    .command('export')
    .description('turn a saved record into a page, a document or a diagram')
    .argument('<record>', 'a *.hoplight.json file; - is standard input')
    .addOption(format.makeOptionMandatory())
    .option('--out <file>', 'write there instead of to standard output');
  withEncoding(command).action(async (path: string, flags: ExportFlags) => {
    const text = exportRecord(await readRecord(path, flags), flags.format, await readPageAssets());
    await (flags.out ? writeText(flags.out, text) : shell.print(text));
  });
}
