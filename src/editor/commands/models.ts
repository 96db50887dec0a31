import { commands, window } from 'vscode';
import { ModelError } from '../../core/errors';
import { MODEL_IDS, modelsFor } from '../../models/onnx/catalogue';
import { whyModelsCannotRun } from '../../models/onnx/platform';
import { openModelStore } from '../downloads';
import { commandId } from '../ids';
import type { Services } from '../services';
import { chosen } from './chosen';

export async function downloadModels({ downloads, chat, store }: Services): Promise<void> {
  const obstacle = whyModelsCannotRun();
  if (obstacle) throw new ModelError('missing', obstacle);
  const ids = modelsFor('ask', !chat.isBuiltIn);
  await downloads.request(ids);
  const models = await openModelStore();
  // A download that failed has said so itself.
  if (!ids.every((id) => models.isInstalled(id))) return;
  const actions = store.state.inspection?.problems.length ? ['Run Again'] : [];
  void window
    .showInformationMessage('The built-in models are installed.', ...actions)
    .then((again) => again && commands.executeCommand(commandId('runAgain')));
}

export async function removeModels({ downloads, restart }: Services): Promise<void> {
  const store = await openModelStore();
  const detail = `They are in ${store.home}, which the hoplight command shares.`;
  const message = 'Delete the downloaded models?';
  chosen(await window.showWarningMessage(message, { modal: true, detail }, 'Delete'));
  // First, or an Ask in the meantime would download them again unasked.
  await downloads.forgetConsent();
  // A loaded model's files cannot be deleted on Windows.
  restart();
  await store.remove(MODEL_IDS);
}
