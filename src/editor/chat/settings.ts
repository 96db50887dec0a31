import * as vscode from 'vscode';

export const SECTION = 'hoplight.chat';

export interface ServerChoice {
  provider: 'openai' | 'ollama';
  baseUrl: string;
  model: string;
}

export type Choice = { provider: 'builtin' } | { provider: 'editor'; model: string } | ServerChoice;

/** Only the user's own value counts, so that opening a folder cannot redirect text or keys. */
function own(name: string): unknown {
  const values = vscode.workspace.getConfiguration(SECTION).inspect(name);
  return values?.globalValue ?? values?.defaultValue;
}

function text(name: string): string {
  const value = own(name);
  return typeof value === 'string' ? value.trim() : '';
}

type Amount =
  'window' | 'concurrency' | 'maxCalls' | 'maxTokens' | 'confirmAboveTokens' | 'cacheMegabytes';

/** Undefined for zero, which each of these settings gives a meaning of its own. */
export function amount(name: Amount): number | undefined {
  const value = Math.floor(Number(own(name)));
  return value > 0 ? value : undefined;
}

export function localAddresses(): string[] {
  const value = own('localServers');
  return Array.isArray(value) ? value.map(String) : [];
}

export function savedChoice(): Choice {
  const provider = text('provider');
  const model = text('model');
  if (provider === 'openai' || provider === 'ollama') {
    return { provider, model, baseUrl: text('baseUrl') };
  }
  return provider === 'editor' ? { provider, model } : { provider: 'builtin' };
}

export async function saveChoice(choice: Choice): Promise<void> {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  const values = { baseUrl: undefined, model: undefined, ...choice };
  for (const [name, value] of Object.entries(values)) {
    await configuration.update(name, value, vscode.ConfigurationTarget.Global);
  }
}

export function labelOf(choice: Choice): string {
  if (choice.provider === 'builtin') return 'Built-in';
  // llama-server names a model by its path, and the editor by its vendor and id.
  return choice.model.split(/[\\/]/).at(-1) || 'Chat model';
}
