// The views' bundle in a plain browser, without VS Code around it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chromium, type Browser, type Page } from 'playwright-core';
import { exportRecord } from '../../../src/present/exports/export';
import { chromiumPath } from './launch';

export const exportedPage = (record): string =>
  exportRecord(record, 'html', {
    script: readFileSync('dist/webview.js', 'utf8'),
    style: readFileSync('dist/webview.css', 'utf8'),
  });

/** Gives a suite its pages. A test fails if its page errs, breaks its policy or makes a request. */
export function usePages(): (viewport?: { width: number; height: number }) => Promise<Page> {
  let browser: Browser;
  let faults: string[] = [];
  before(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath() });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    assert.deepEqual(found, []);
  });
  after(() => browser.close());
  return async (viewport = { width: 1400, height: 900 }) => {
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => faults.push(request.url()));
    return page;
  };
}

export const openView = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).first().click();

export const item = (page: Page, id: string) => page.locator(`.main [data-id="${id}"]`).first();
