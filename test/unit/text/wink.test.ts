import assert from 'node:assert/strict';
import fc from 'fast-check';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { winkTags } from '../../../src/core/language/tagging/wink';

const WORDS = `Alice The the a pump pumps runs run was has been tested testing quickly useful that
  which to of not can will they her third colour light back , . ; % - ( ) " 's 12`.split(/\s+/);

describe('the tagging rules', () => {
  it("give the tags that wink-nlp's public interface gives", () => {
    const nlp = winkNLP(model, ['pos']);
    const sentences = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(sentences, (words) => {
        assert.deepEqual(winkTags(words), nlp.readDoc(words.join(' ')).tokens().out(nlp.its.pos));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
