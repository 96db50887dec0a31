import assert from 'node:assert/strict';
import { startChatServer } from '../support/chat-server';
import { launchEditor } from './support/launch';
import { OKAFOR_LEADS, OUTAGE, photographFailures, WHO_LEADS } from './support/session';

describe('the universal package, in Restricted Mode', () => {
  let editor, workbench, server;
  before(async () => {
    server = await startChatServer({ reply: () => `${OKAFOR_LEADS}.\nAnswer: Marta Okafor` });
    ({ workbench } = editor = await launchEditor({
      target: 'universal',
      restricted: true,
      files: { '.vscode/settings.json': JSON.stringify({ 'hoplight.method': 'chains' }) },
      settings: { 'hoplight.method': 'direct', 'hoplight.parameters': { check: false } },
    }));
    await workbench.open(OUTAGE);
  });
  photographFailures(() => editor);
  after(async () => {
    await editor?.close();
    await server.close();
  });

  it('draws chains', async () => {
    assert.equal(await editor.inHost(({ workspace }) => workspace.isTrusted), false);
    await workbench.run('Hoplight: Show Evidence Chains');
    await workbench.quote('Quotient').waitFor();
  });

  it('says why the built-in models are absent, and offers a chat model', async () => {
    await workbench.ask(WHO_LEADS);
    const toast = workbench.toast('no runtime for the built-in models');
    await toast.getByRole('button', { name: 'Choose Model' }).waitFor();
  });

  it("answers with a chat model, by the user's method and not the workspace's", async () => {
    await editor.configure({
      'hoplight.chat.provider': 'openai',
      'hoplight.chat.baseUrl': `${server.url}/v1`,
      'hoplight.chat.model': 'mock',
    });
    await workbench.idle('mock');
    await workbench.ask(WHO_LEADS);
    await workbench.panel.locator('.outcome-text', { hasText: 'Marta Okafor' }).waitFor();
    await workbench.panel.locator('.byline', { hasText: 'direct' }).waitFor();
  });
});
