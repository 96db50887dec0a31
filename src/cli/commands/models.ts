import { Argument, type Command } from 'commander';
import { InputError, ModelError } from '../../core/errors';
import { clearCache } from '../../models/chat/cache';
import { listModels } from '../../models/chat/list-models';
import { testModel } from '../../models/chat/test-model';
import { MODEL_IDS, type ModelId, modelsFor } from '../../models/onnx/catalogue';
import { openBuiltInModels } from '../../models/onnx/client';
import { EntailmentCache } from '../../models/onnx/entailment-cache';
import { whyModelsCannotRun } from '../../models/onnx/platform';
import { ModelStore } from '../../models/onnx/store';
import { printable } from '../../present/terminal/page';
import { chatServer, connect } from '../../runtime/provider';
import { downloadWithBar, megabytes } from '../download';
import { type ModelFlags, withProviderOptions } from '../options';
import type { Shell } from '../shell';

const CACHE = 'cache';

type Flags = ModelFlags & { json?: boolean };
type Action = (names: string[], store: ModelStore, flags: Flags, shell: Shell) => Promise<void>;

function idsOf(names: string[], fallback: readonly ModelId[]): readonly ModelId[] {
  const unknown = names.find((name) => !MODEL_IDS.some((id) => id === name));
  if (unknown)
    throw new InputError(`There is no built-in model "${unknown}"; use ${MODEL_IDS.join(', ')}.`);
  return names.length > 0 ? MODEL_IDS.filter((id) => names.includes(id)) : fallback;
}

const list: Action = async (names, store, flags, shell) => {
  const server = chatServer(flags);
  if (server) {
    const served = await listModels(server, shell.signal);
    return shell.print(
      `${flags.json ? JSON.stringify(served) : served.map(printable).join('\n')}\n`,
    );
  }
  const ids = idsOf(names, MODEL_IDS);
  const models = store.list().filter(({ id }) => ids.includes(id));
  if (flags.json) return shell.print(`${JSON.stringify(models)}\n`);
  for (const { id, name, purpose, bytes, installed } of models) {
    const state = installed ? 'installed' : 'not installed';
    const cells = [
      id.padEnd(8),
      name.padEnd(21),
      megabytes(bytes).padStart(6),
      state.padEnd(13),
      purpose,
    ];
    await shell.print(`${cells.join('  ')}\n`);
  }
  shell.say(whyModelsCannotRun() ?? `Downloads are kept in ${store.home}.`);
};

const download: Action = async (names, store, flags, shell) => {
  if (flags.offline)
    throw new InputError('Nothing can be downloaded offline; leave out --offline.');
  const obstacle = whyModelsCannotRun();
  if (obstacle) throw new ModelError('missing', obstacle);
  const ids = idsOf(names, modelsFor('ask', Boolean(chatServer(flags))));
  await downloadWithBar(store, ids, shell);
  shell.say(`Installed: ${ids.join(', ')}.`);
};

const remove: Action = async (names, store, { provider = 'builtin' }, shell) => {
  if (provider !== 'builtin' && names.length === 0) {
    throw new InputError(
      "Only built-in models can be removed, not a server's; name them, or leave out --provider.",
    );
  }
  const models = names.filter((name) => name !== CACHE);
  const ids = idsOf(models, names.length > 0 ? [] : MODEL_IDS);
  await store.remove(ids, shell.signal);
  if (names.includes(CACHE)) {
    await clearCache(store.home);
    await new EntailmentCache(store.resultsFolder).clear();
  }
  shell.say(`Removed: ${(names.length > 0 ? names : ids).join(', ')}.`);
};

const test: Action = async (names, store, flags, shell) => {
  const connection = await connect({ ...flags, cache: false }, store.home, shell.signal);
  if (!connection) return testBuiltIn(idsOf(names, MODEL_IDS), store, shell);
  const { window, ms } = await testModel(connection.chat, shell.signal);
  const name = printable(connection.chat.info.name);
  await shell.print(
    `${name} answered in ${Math.round(ms)} ms, and has a window of ${window} tokens.\n`,
  );
};

async function testBuiltIn(
  ids: readonly ModelId[],
  store: ModelStore,
  shell: Shell,
): Promise<void> {
  const models = openBuiltInModels(store, { diskCache: false });
  const question = 'What colour is the door?';
  const [related, unrelated] = ['The door is green.', 'Trains leave every hour.'];
  const probes: Record<ModelId, () => Promise<boolean>> = {
    async embedder() {
      const [asked, ...others] = await models.embedder.embed(
        [question, related, unrelated],
        shell.signal,
      );
      const [near = 0, far = 0] = others.map((vector) =>
        vector.reduce((sum, value, at) => sum + value * (asked?.[at] ?? 0), 0),
      );
      return near > far;
    },
    async ranker() {
      const [near = 0, far = 0] = await models.ranker.rank(
        question,
        [related, unrelated],
        shell.signal,
      );
      return near > far;
    },
    async judge() {
      const [follows, clashes] = await models.judge.entail(
        ['The door has a colour.', 'The door is red.'].map((hypothesis) => ({
          premise: related,
          hypothesis,
        })),
        shell.signal,
      );
      return (follows?.entailment ?? 0) > 0.5 && (clashes?.contradiction ?? 0) > 0.5;
    },
    async reader() {
      const [reply] = await models.reader.generate([`${related}\n${question}`], 8, shell.signal);
      return /green/i.test(reply?.text ?? '');
    },
  };
  try {
    for (const id of ids) {
      if (await probes[id]()) await shell.print(`${id}: ${models[id].name} works.\n`);
      else
        throw new ModelError(
          'failed',
          `The ${id} got a simple test wrong; remove it and download it again.`,
        );
    }
  } finally {
    await models.close();
  }
}

const ACTIONS = { list, download, remove, test };

export function addModels(program: Command, shell: Shell): void {
  const command = program
    .command('models')
    .description("manage the built-in models, or list and test a chat server's")
    .addArgument(
      new Argument('[action]', 'what to do').choices(Object.keys(ACTIONS)).default('list'),
    )
    .argument('[name...]', `${MODEL_IDS.join(', ')} (default: all); remove takes ${CACHE} too`)
    .option('--json', 'list as JSON');
  withProviderOptions(command).action(
    (action: keyof typeof ACTIONS, names: string[], flags: Flags) =>
      ACTIONS[action](names, new ModelStore(), flags, shell),
  );
}
