import assert from 'node:assert/strict';
import { startChatServer } from '../support/chat-server';
import { OKAFOR_LEADS, OUTAGE, useEditor, WHO_LEADS } from './support/session';

describe('a chat model', () => {
  let editor, workbench, server;
  let reply = () => '{"ready": true}';
  useEditor((shared) => ({ workbench } = editor = shared));

  before(async () => {
    server = await startChatServer({
      kind: 'ollama',
      models: ['tiny'],
      reply: (seen) => reply(seen),
    });
    await editor.configure({
      'hoplight.chat.localServers': [server.url],
      'hoplight.method': 'direct',
      'hoplight.parameters': { check: false },
    });
  });
  after(async () => {
    await editor.configure({
      'hoplight.chat.localServers': [],
      'hoplight.chat.provider': 'builtin',
      'hoplight.method': 'auto',
      'hoplight.parameters': {},
    });
    await server.close();
  });

  it('is found and tested by Choose Model, and named in the status bar', async () => {
    await workbench.status.click();
    await workbench.choice('tiny').click();
    await workbench.toast('It passed a test').waitFor();
    await workbench.idle('tiny');
  });

  it('answers the next Ask, and its reply stays text', async () => {
    const answer = 'Okafor <img src=x onerror=alert(1)> [go](command:hoplight.clear) a|b';
    reply = () => `${OKAFOR_LEADS}.\nAnswer: ${answer}`;
    await workbench.open(OUTAGE);
    await workbench.ask(WHO_LEADS);
    await workbench.panel.locator('.outcome-text', { hasText: answer }).waitFor();
    await workbench.idle('tiny');
    assert.ok(server.calls.some(({ prompt }) => prompt.includes(WHO_LEADS)));
    const hover = await workbench.hoverOver('leads the Tariff', answer);
    assert.equal(await hover.locator('img, a[data-href*="hoplight.clear"]').count(), 0);
  });

  it('is reported when its answer needs no evidence', async () => {
    await workbench.run('Hoplight: Find Minimal Evidence');
    await workbench.toast("model's memory").waitFor();
    await workbench.panel.locator('.banner', { hasText: 'From memory' }).waitFor();
  });

  it('is compared with the built-in models', async () => {
    await workbench.run('Hoplight: Compare Methods');
    for (const row of [/^chains$/, /^paths$/, 'Another model']) await workbench.choice(row).click();
    await workbench.page.keyboard.press('Enter');
    await workbench.choice('Built-in').click();
    const heads = workbench.panel.locator('.comparison thead');
    await heads.filter({ hasText: /tiny[^]*flan-t5/ }).waitFor();
    await workbench.idle('tiny');
  });

  it('is hung up on when the run is cancelled, and not by a stray click', async () => {
    const asked = new Promise((resolve) => {
      reply = (seen) => (resolve(seen), { finish: 'stall' });
    });
    await workbench.run('Hoplight: Run Again');
    const { closed } = await asked;
    await workbench.panel.getByText('No answer yet.').waitFor();
    await workbench.run('Hoplight: Open from History…');
    await workbench.choice(WHO_LEADS).click();
    await workbench.dialog.getByText('still running').waitFor();
    await workbench.dialog.getByRole('button', { name: 'Cancel' }).click();
    await workbench.run('Hoplight: Cancel');
    await closed;
    await workbench.panel.locator('.banner', { hasText: /cancelled/i }).waitFor();
  });

  it("has its server's refusal shown", async () => {
    reply = () => ({ status: 404, body: { error: "model 'tiny' not found" } });
    await workbench.run('Hoplight: Run Again');
    await workbench.toast(/tiny/).getByRole('button', { name: 'Choose Model' }).waitFor();
  });
});
