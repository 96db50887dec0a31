import * as vscode from 'vscode';

const ORIGINS = 'chat.keyOrigins';
const ENVIRONMENT_ORIGIN = 'chat.environmentKeyOrigin';

const secretName = (origin: string) => `chat.apiKey ${origin}`;

/** API keys, each tied to the one origin that it was given for. */
export class Keys {
  constructor(private readonly context: Pick<vscode.ExtensionContext, 'secrets' | 'globalState'>) {}

  async get(origin: string): Promise<string | undefined> {
    const stored = await this.context.secrets.get(secretName(origin));
    const tied = this.context.globalState.get(ENVIRONMENT_ORIGIN) === origin;
    return stored ?? (tied ? process.env.HOPLIGHT_API_KEY : undefined);
  }

  /** SecretStorage cannot list what it holds. */
  origins(): string[] {
    return this.context.globalState.get<string[]>(ORIGINS, []);
  }

  /** False when the user gave none. */
  async ask(origin: string): Promise<boolean> {
    if (process.env.HOPLIGHT_API_KEY) {
      const fromEnvironment = 'Use HOPLIGHT_API_KEY';
      const way = await vscode.window.showQuickPick([fromEnvironment, 'Type a key'], {
        title: `API key for ${origin}`,
        ignoreFocusOut: true,
      });
      if (!way) return false;
      if (way === fromEnvironment) {
        await this.context.secrets.delete(secretName(origin));
        await this.context.globalState.update(ENVIRONMENT_ORIGIN, origin);
        return this.list(origin);
      }
    }
    const key = await vscode.window.showInputBox({
      title: `API key for ${origin}`,
      prompt: "It is kept in the editor's secret storage, and sent only to this address.",
      password: true,
      ignoreFocusOut: true,
      validateInput: (value) => (/^\s*[!-~]+\s*$/.test(value) ? undefined : 'Paste the key alone.'),
    });
    if (!key) return false;
    await this.context.secrets.store(secretName(origin), key.trim());
    return this.list(origin);
  }

  async remove(origin: string): Promise<void> {
    const { secrets, globalState } = this.context;
    await secrets.delete(secretName(origin));
    if (globalState.get(ENVIRONMENT_ORIGIN) === origin) {
      await globalState.update(ENVIRONMENT_ORIGIN, undefined);
    }
    const others = this.origins().filter((other) => other !== origin);
    await globalState.update(ORIGINS, others);
  }

  private async list(origin: string): Promise<true> {
    await this.context.globalState.update(ORIGINS, [...new Set([...this.origins(), origin])]);
    return true;
  }
}
