// Lists the licences of all that the bundles hold, from esbuild's own account of their inputs.
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { require } from 'tsx/cjs/api';

const BESIDE_THE_BUNDLES = ['node_modules/onnxruntime-node', 'node_modules/onnxruntime-common'];
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;

function bundledPackages(metafiles) {
  const inputs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return inputs.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
}

function describe(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => `\`\`\`\`text\n${read(entry.name).replaceAll('\r', '').trim()}\n\`\`\`\``);
  if (!license && texts.length === 0) throw new Error(`${name} states no licence.`);
  const holder = author?.name ?? author;
  const stated = `Licence: ${license ?? 'as below'}.${holder ? ` Author: ${holder.replace(/ *[<(].*/, '')}.` : ''}`;
  return [`### ${name} ${version}`, stated, ...texts].join('\n\n');
}

export async function writeNotices(metafiles, folder) {
  const { CATALOGUE } = require('../src/models/onnx/catalogue.ts', import.meta.url);
  const packages = new Set([...bundledPackages(metafiles), ...BESIDE_THE_BUNDLES]);
  const parts = [
    '# Third-party notices',
    '## Models',
    'These are not in the package. Hoplight downloads each from its own repository.',
    Object.values(CATALOGUE)
      .map(({ name, repository }) => `- ${name}: https://huggingface.co/${repository}, Apache-2.0`)
      .join('\n'),
    '## Libraries',
    'unpdf holds a build of PDF.js, copyright Mozilla Foundation, under Apache-2.0.',
    'The character maps in `readers/cmaps` are copyright Adobe Systems, under the licence in that folder.',
    'ONNX Runtime is copyright Microsoft Corporation, under the MIT licence. The notices of the libraries inside its binaries are at https://github.com/microsoft/onnxruntime/blob/main/ThirdPartyNotices.txt.',
    ...[...new Set([...packages].map(describe))].sort(),
  ];
  await writeFile(join(folder, 'THIRD-PARTY-NOTICES.md'), `${parts.join('\n\n')}\n`);
}
