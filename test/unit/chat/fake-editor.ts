import { EventEmitter } from 'node:events';
import { loadWithEditor } from '../../support/load-with-editor';
import { languageModelApi } from './mocks';

const DEFAULTS = { provider: 'builtin', localServers: [], confirmAboveTokens: 1000 };

/**
 * Runs `registerChatModels` against a fake of the editor. `answers` holds what the user will do at
 * each question in turn: the label to pick, the text to type, or undefined to dismiss it.
 */
export function fakeEditor({ user = {}, workspace = {}, models = [] } = {}) {
  const [commands, secrets, state] = [new Map(), new Map(), new Map()];
  const answers = [];
  const shown = [];
  const ask = (text) => (shown.push(text), answers.shift());
  const message = async (title, options?) =>
    options?.modal ? ask(`${title} ${options.detail}`) : void shown.push(title);

  const vscode = {
    ...languageModelApi,
    CancellationError: class extends Error {
      name = 'Canceled';
    },
    EventEmitter,
    ConfigurationTarget: { Global: 1 },
    ProgressLocation: {},
    QuickPickItemKind: {},
    lm: { selectChatModels: async () => models },
    commands: { registerCommand: (id, run) => commands.set(id, run) },
    workspace: {
      onDidChangeConfiguration: () => undefined,
      getConfiguration: () => ({
        inspect: (name) => ({
          defaultValue: DEFAULTS[name],
          globalValue: user[name],
          workspaceValue: workspace[name],
        }),
        update: (name, value, target) => ((target === 1 ? user : workspace)[name] = value),
      }),
    },
    window: {
      showInformationMessage: message,
      showWarningMessage: message,
      showErrorMessage: message,
      showInputBox: async ({ title }) => ask(title),
      async showQuickPick(offered) {
        const items = await offered;
        const label = ask(JSON.stringify(items));
        return items.find((item) => (item.label ?? item) === label);
      },
      withProgress: (_, work) => work({}, { onCancellationRequested: () => undefined }),
    },
  };
  const context = {
    subscriptions: [],
    secrets: {
      get: async (name) => secrets.get(name),
      store: async (name, value) => secrets.set(name, value),
      delete: async (name) => secrets.delete(name),
    },
    globalState: {
      get: (name, fallback) => state.get(name) ?? fallback,
      update: async (name, value) => state.set(name, value),
    },
  };

  async function run(command, ...given) {
    answers.push(...given);
    await commands.get(`hoplight.${command}`)();
  }
  const chat = loadWithEditor('src/editor/chat/register.ts', vscode).registerChatModels(context);
  return { chat, run, answers, shown, user, secrets, state };
}
