// The page's side of the protocol, in states that a real run passes through too quickly to catch.
import assert from 'node:assert/strict';
import { present } from '../../src/present/views/present';
import { parseViewMessage } from '../../src/protocol';
import { askRecord, bookRecord } from '../support/view-records';
import { exportedPage, item, openView, usePages } from './support/page';

const SHOWN = { inspection: { id: 'one', revision: 0 } };

describe('the views under a scripted host', () => {
  const newPage = usePages();

  async function start(state, { record = askRecord(), related = {}, saved = undefined } = {}) {
    const page = await newPage({ width: 900, height: 800 });
    const post = (message) => page.evaluate((data) => window.postMessage(data, '*'), message);
    const requests = [];
    await page.exposeFunction('toHost', async (data) => {
      const message = parseViewMessage(data);
      assert.ok(message, JSON.stringify(data));
      if (message.type === 'ready') return { type: 'state', state };
      if (message.type !== 'query') return void requests.push(message);
      return {
        type: 'page',
        ticket: message.ticket,
        page: present(record, message.query, related),
      };
    });
    await page.evaluate(`
      window.saved = ${JSON.stringify(saved)};
      window.acquireVsCodeApi = () => ({
        postMessage: (data) => toHost(data).then((reply) => reply && window.postMessage(reply, '*')),
        getState: () => window.saved,
        setState: (state) => (window.saved = state),
      });`);
    await page.setContent(exportedPage(record).replace('id="record"', ''));
    const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
    const asked = async () => {
      await page.evaluate('toHost({ type: "query", ticket: 0, query: {} })');
      return requests.splice(0).filter(({ type }) => type !== 'select');
    };
    return { page, post, press, asked };
  }

  it('welcomes, then names the stage of a run and lets it be cancelled', async () => {
    const { page, post, press, asked } = await start({});
    await press('Ask…');
    await post({ type: 'state', state: { running: 'Finding paths' } });
    await page.getByRole('progressbar', { name: 'Finding paths' }).waitFor();
    await press('Cancel');
    assert.deepEqual(
      (await asked()).map(({ command }) => command),
      ['ask', 'cancel'],
    );
  });

  it('calls a run cancelled only once it has stopped', async () => {
    const record = { ...askRecord(), status: 'cancelled', answer: undefined };
    const { page, post } = await start({ ...SHOWN, running: 'Answering' }, { record });
    await page.getByText('No answer yet.').waitFor();
    assert.equal(await page.locator('.banner').count(), 0);
    await post({ type: 'state', state: SHOWN });
    await page.getByText('This run was cancelled.').waitFor();
    await page.getByText('No answer was reached.').waitFor();
  });

  it('takes the green off a stale verdict, and offers to run again', async () => {
    const { page, post, asked } = await start(SHOWN);
    const colour = () =>
      page.locator('.outcome').evaluate((it) => getComputedStyle(it).borderLeftColor);
    const fresh = await colour();
    await post({ type: 'state', state: { ...SHOWN, stale: true } });
    await page.getByRole('alert').getByRole('button', { name: 'Run again' }).click();
    assert.notEqual(await colour(), fresh);
    assert.deepEqual(await asked(), [{ type: 'command', command: 'runAgain' }]);
  });

  it('asks for each kind of what-if', async () => {
    const { page, press, asked } = await start(SHOWN);
    await press('Switch off this sentence and run again');
    await press('Switch off this relation and run again');
    await item(page, 'e4').click();
    await press('Split');
    await press('Merge with…');
    await item(page, 'e2').click();
    await openView(page, 'Graph');
    await page.getByRole('slider').fill('0.4');
    await press('Run with this threshold');
    assert.deepEqual(
      (await asked()).map(({ edit }) => edit),
      [
        { kind: 'without', id: 'f1' },
        { kind: 'without', id: 'r1' },
        { kind: 'split', entity: 'e4' },
        { kind: 'merge', entities: ['e4', 'e2'] },
        { kind: 'threshold', value: 0.4 },
      ],
    );
  });

  it('shows before and after with undo, minimal evidence, and an answer from memory', async () => {
    const record = {
      ...askRecord(),
      answer: { text: 'Skarvik', facts: [], verdict: 'unsupported' },
    };
    const related = { before: askRecord(), minimal: ['f2'], fromMemory: true };
    const { page, press, asked } = await start(SHOWN, { record, related });
    await press('Undo');
    assert.deepEqual(await asked(), [{ type: 'command', command: 'undo' }]);
    assert.deepEqual(await page.locator('.sides strong').allTextContents(), [
      'Ingrid Sand',
      'Skarvik',
    ]);
    await page.locator('.section', { hasText: 'Minimal evidence' }).getByText('lies on').waitFor();
    await page.getByRole('alert').getByText('From memory.').waitFor();
  });

  it("turns to the page that holds the host's selection", async () => {
    const { page, post } = await start(SHOWN, { record: bookRecord(500) });
    await item(page, 'f0').waitFor();
    await post({
      type: 'state',
      state: { ...SHOWN, selection: { kind: 'entity', id: 'sailor444' } },
    });
    await page.locator('[data-id="sailor444"][aria-current="true"]').waitFor();
  });

  it('restores its view for the same inspection, and starts afresh for another', async () => {
    const saved = { inspection: 'one', query: { view: 'graph', search: 'crane' } };
    const { page, post } = await start(SHOWN, { saved });
    await page.locator('.node.found').waitFor();
    assert.equal(await page.getByRole('textbox').inputValue(), 'crane');
    await post({ type: 'state', state: { inspection: { id: 'two', revision: 0 } } });
    await page.getByRole('tabpanel', { name: 'Answer' }).waitFor();
    assert.deepEqual(await page.evaluate('window.saved'), { inspection: 'two', query: {} });
  });
});
