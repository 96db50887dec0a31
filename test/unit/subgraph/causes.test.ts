import assert from 'node:assert/strict';
import { traceCauses } from '../../../src/core/graph/relations/causes';
import { corpusOf } from '../../support/core';

const NESTED = `# Checkout outage

## Summary

On Tuesday all card payments failed due to a release that shipped an expired signing certificate.

A customer reported it by phone.

## What happened

The release bundle shipped a signing certificate that had expired in March. This led to the bank refusing every request.

## Timeline

- 10:05 The expired signing certificate release was reverted.

## Response

The rollback took an hour because the runbook was on an offline wiki.

## Five whys

- Card payments failed at the bank gateway.

  **Why did the card payments fail?**

  - Nobody renewed the certificate.

    **Why did nobody renew the certificate?**

    - The reminder went to a closed mailbox.

  - The spare key was never installed.

## Root causes

- Renewal depends on one person's email.
- No monitor watches expiry dates.

## Actions

- The team should add a monitor.
`;

const PROSE = `# Incident 88: search was empty

## Overview

Product search returned empty pages for forty minutes.

## Analysis

The nightly job deleted the live index. As a result, product search returned empty pages in every region.

The nightly job deleted the live index because the alias pointed at the wrong cluster.

1. Why did the alias point at the wrong cluster? An operator copied a staging template.
2. Why did the operator copy a staging template? Because production has no template of its own.

## Contributing factors

Deletions need no second approval.

## Follow-up

The status page was updated late because the on-call phone was muted.
`;

function trace(text, start) {
  const corpus = corpusOf(text, 'incident.md');
  const textOf = (id) => corpus.factById.get(id).text;
  const given = corpus.facts.find((fact) => fact.text.includes(start));
  const causes = traceCauses(corpus, [given.id]);
  const known = [given.id];
  for (const { fact, explains } of causes) {
    assert.ok(known.includes(explains) && !known.includes(fact), 'the causes form a tree');
    known.push(fact);
  }
  return causes.map(({ fact, explains }) => [textOf(fact), textOf(explains)]);
}

const explained = (causes, words) => causes.find(([cause]) => cause.includes(words))?.[1] ?? '';

describe('traceCauses', () => {
  it('goes from a summary to the fault, down the why-list and on to the root causes', () => {
    const causes = trace(NESTED, 'all card payments failed');
    assert.match(causes[0][0], /expired in March/);
    assert.match(explained(causes, 'Nobody renewed'), /bank gateway/);
    assert.match(explained(causes, 'spare key'), /bank gateway/);
    assert.match(explained(causes, 'closed mailbox'), /Nobody renewed/);
    assert.ok(explained(causes, "one person's email") && explained(causes, 'No monitor'));
  });

  it('leaves out questions, consequences, wishes and other events', () => {
    const found = trace(NESTED, 'all card payments failed').map(([cause]) => cause);
    assert.doesNotMatch(found.join('\n'), /\?|This led to|should add|by phone|rollback|reverted/);
  });

  it('takes "This led to" back to the sentence before', () => {
    assert.match(trace(NESTED, 'This led to')[0][0], /expired in March/);
  });

  it('follows restated effects, "because" and a flat why-list', () => {
    const causes = trace(PROSE, 'forty minutes');
    assert.match(explained(causes, 'alias pointed'), /deleted the live index/);
    assert.match(explained(causes, 'An operator copied'), /alias pointed/);
    assert.match(explained(causes, 'no template of its own'), /An operator copied/);
    assert.match(explained(causes, 'second approval'), /forty minutes/);
  });

  it("does not give the incident's root causes for a side event", () => {
    assert.deepEqual(trace(NESTED, 'The rollback took'), []);
    assert.deepEqual(trace(PROSE, 'status page'), []);
  });

  it('ignores ids that it does not know', () => {
    assert.deepEqual(traceCauses(corpusOf(PROSE), ['nothing']), []);
  });
});
