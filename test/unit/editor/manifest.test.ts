import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { METHOD_CATALOGUE } from '../../../src/core/record/method-names';
import * as ids from '../../../src/editor/ids';

const text = readFileSync('package.json', 'utf8');
const manifest = JSON.parse(text);
const { commands, configuration, menus, views, customEditors, languageModelTools } =
  manifest.contributes;
const settings = configuration.properties;
const manual = readFileSync('docs/editor.md', 'utf8');

/** These register themselves, in src/editor/chat. */
const CHAT_COMMANDS = ['chooseModel', 'setApiKey', 'removeApiKey', 'clearReplyCache'];

describe('the manifest', () => {
  it('lists exactly the commands that the extension registers', () => {
    assert.deepEqual(
      commands.map(({ command }) => command).sort(),
      [...ids.COMMANDS, ...CHAT_COMMANDS].map((name) => `hoplight.${name}`).sort(),
    );
  });

  it('links and puts in menus only commands that it lists', () => {
    const known = new Set(commands.map(({ command }) => command));
    const used = [...text.matchAll(/(?:"command": "|command:|onCommand:)(hoplight\.\w+)/g)];
    assert.ok(used.length > commands.length);
    assert.deepEqual(
      used.map(([, id]) => id).filter((id) => !known.has(id)),
      [],
    );
  });

  it('has the views, editor and tools that the extension provides', () => {
    assert.deepEqual(
      views.hoplight.map(({ id }) => id),
      Object.values(ids.VIEW_IDS),
    );
    assert.equal(customEditors[0].viewType, ids.RECORD_EDITOR_TYPE);
    assert.ok(manifest.activationEvents.includes(`onWebviewPanel:${ids.PANEL_TYPE}`));
    assert.deepEqual(
      languageModelTools.map(({ name }) => name),
      Object.values(ids.TOOL_IDS),
    );
  });

  it('has the settings that the extension reads, with the same defaults', () => {
    const own = Object.entries(settings).filter(([id]) => !id.startsWith('hoplight.chat.'));
    assert.deepEqual(
      Object.fromEntries(own.map(([id, one]) => [id.replace('hoplight.', ''), one.default])),
      ids.SETTING_DEFAULTS,
    );
    assert.deepEqual(settings['hoplight.method'].enum, Object.keys(METHOD_CATALOGUE));
  });

  it('describes every setting and gives it a scope', () => {
    for (const [id, { description, markdownDescription, scope }] of Object.entries(settings)) {
      assert.ok((description ?? markdownDescription) && scope, id);
    }
  });

  it('lets no workspace say where text, keys or downloads go', () => {
    const open = Object.keys(settings).filter((id) => settings[id].scope === 'window');
    assert.deepEqual(
      open.filter((id) => /\.(chat|models)\./.test(id)),
      [],
    );
  });

  it('names only media that exist', () => {
    const paths = [...text.matchAll(/"(media\/[^"]+)"/g)].map(([, path]) => path);
    assert.ok(paths.includes(manifest.icon));
    assert.deepEqual(
      paths.filter((path) => !existsSync(path)),
      [],
    );
  });

  it('has every palette command and setting in the manual', () => {
    const hidden = menus.commandPalette.filter(({ when }) => when === 'false');
    const titles = commands
      .filter(({ command }) => !hidden.some((entry) => entry.command === command))
      .map(({ title }) => title);
    const names = [...titles, ...Object.keys(ids.SETTING_DEFAULTS).map((id) => `hoplight.${id}`)];
    assert.deepEqual(
      names.filter((name) => !manual.includes(name)),
      [],
    );
  });
});
