import assert from 'node:assert/strict';
import { inspect } from '../../../src/core/inspect';
import { createPromptedReasoner } from '../../../src/reasoners/prompted/reasoner';
import { answered, judgeEach, scriptedChat } from '../../support/scripted-chat';

const TEXTS = {
  Chinese: {
    filler: (n) => `第${n}号仓库存放着绳索🪢和油漆。`,
    fact: '渡轮⛴️的船长是王明。',
    question: '渡轮的船长是谁？',
    answer: '王明',
    claims: ['王明是渡轮的船长。', '李华是渡轮的船长。'],
  },
  German: {
    filler: (n) => `Im Lager ${n} liegen z. B. Seile 👩‍🔧 und Öl für den Winter.`,
    fact: 'Seit dem 3. März führt Jürgen Weiß die Fähre.'.normalize('NFD'),
    question: 'Wer führt die Fähre?',
    answer: 'Jürgen Weiß',
    claims: ['Jürgen Weiß führt die Fähre.', 'Anna Berg führt die Fähre.'],
  },
};

for (const [language, { filler, fact, question, answer, claims }] of Object.entries(TEXTS)) {
  describe(`a chat model on a long text in ${language}`, () => {
    const paragraphs = Array.from({ length: 900 }, (_, n) => filler(n));
    const text = paragraphs.toSpliced(600, 0, fact).join('\r\n\r\n');
    const quote = fact.normalize('NFC');
    const judge = judgeEach((claim, evidence) => ({
      quotes: evidence.filter((line) => line.includes(quote)),
      reason: '',
      outcome: claim.includes(answer) ? 'supported' : 'contradicted',
    }));
    const run = (request) => {
      const reply = ({ messages }) =>
        messages.at(-1).content.includes(quote) ? answered(answer, quote) : answered('');
      const reasoner = createPromptedReasoner(scriptedChat({ answer: reply, judge }));
      return inspect({ sources: [{ name: 'a.md', text }], ...request }, { reasoner });
    };
    const quotesOf = ({ facts }, ids) =>
      facts
        .filter(({ id }) => ids.includes(id))
        .map(({ span }) => text.slice(span.start, span.end));

    it('is shown the evidence, and its answer leads to the exact range', async () => {
      const record = await run({ task: 'ask', question });
      assert.deepEqual([record.answer.text, record.answer.verdict], [answer, 'stated']);
      assert.deepEqual(quotesOf(record, record.answer.facts), [fact]);
      assert.equal(record.facts.length, 901);
    });

    it('judges each step on the evidence that its words find', async () => {
      const record = await run({ task: 'check', answer: claims.join(' ') });
      assert.deepEqual(
        record.steps.map(({ text, verdict, facts }) => [text, verdict, quotesOf(record, facts)]),
        [
          [claims[0], 'stated', [fact]],
          [claims[1], 'contradicted', [fact]],
        ],
      );
    });
  });
}
