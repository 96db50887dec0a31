import assert from 'node:assert/strict';
import { render } from '../../../src/present/terminal/render';
import { renderMinimal } from '../../../src/present/terminal/what-if';
import { askRecord, checkRecord } from '../../support/view-records';

const terminal = { width: Infinity, paint: (_, text) => text };

describe('terminal text', () => {
  it('sets the totals apart from steps that were printed as they came', () => {
    const record = checkRecord();
    assert.match(render(record, terminal, { fromStep: record.steps.length }), /^\n✗ contradicted/);
  });

  it('warns when minimal evidence gives the answer, but no longer proves it', () => {
    const [whole, record] = [askRecord(), askRecord()];
    const minimal = { facts: record.answer.facts, record, fromMemory: false };
    assert.doesNotMatch(renderMinimal(minimal, whole, terminal), /do not prove it/);
    record.answer = { ...record.answer, verdict: 'unsupported' };
    assert.match(renderMinimal(minimal, whole, terminal), /do not prove it/);
  });
});
