// Rows of words that are tagged as a subject and its verb, and are not.
import type { Token } from '../../../language/token';
import {
  couldBeParticiple,
  isCapitalised,
  UNCHANGING,
} from '../../../language/grammar/word-classes';
import { canBe } from '../../../language/tagging/wink';
import { COORDINATORS } from './lexicon';
import { isBare } from './nouns';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { verbAt } from './verb';

/** Whether the verb at `at`, straight after its subject, is more likely something else. */
export function isMisread(sentence: Sentence, subject: Subject, at: number): boolean {
  const noun = sentence.units[subject.at]?.head;
  const verb = verbAt(sentence, at);
  if (!verb || !noun || noun.pos === 'PRON') return false;
  if (isOptionAndInstruction(sentence, subject.at)) return true;
  // "Small tweaks to the parser": an adjective is no subject.
  if (isBare(sentence, subject.at) && isModifier(noun)) return true;
  if (verb.form !== 'helped' && isInstruction(sentence, subject)) return true;
  if (verb.form === 'past') return onlyDescribes(sentence, subject.at, at);
  const word = sentence.word(at);
  if (verb.form !== 'present' || !canBe(word, 'NOUN')) return false;
  if (sentence.word(at + 1) === 'such' && sentence.word(at + 2) === 'as') return true;
  // "Linux support for tablets": a singular takes a verb with "s".
  const singular = !subject.plural && !noun.lower.endsWith('s');
  if (verb.base) return singular && !UNCHANGING.has(word);
  // "She wrote novels, and the radio plays Dusk and Dawn": the tense is out of place.
  return sentence.inPast && COORDINATORS.has(sentence.word(subject.at - 1));
}

/** "Support quoted names", in a list of changes. */
function isInstruction(sentence: Sentence, { at, plural }: Subject): boolean {
  const [first] = sentence.tokens(at);
  const opens = at === 0 && !plural && (sentence.fact.form === 'item' || isBare(sentence, at));
  return sentence.inManual && opens && canBe(first?.lower ?? '', 'VERB');
}

function isModifier({ lower, pos }: Token): boolean {
  return pos === 'ADJ' || (canBe(lower, 'ADJ') && !lower.endsWith('s'));
}

/** "`quiet` Do not print", in a list of options. */
function isOptionAndInstruction(sentence: Sentence, at: number): boolean {
  const [option, next] = sentence.tokens(at);
  const isCode = option?.pos === 'PROPN' && !isCapitalised(option);
  return isCode && next !== undefined && isCapitalised(next) && canBe(next.lower, 'VERB');
}

/** "An object passed as options": a definition, with no verb of its own. */
function onlyDescribes(sentence: Sentence, noun: number, at: number): boolean {
  const verb = sentence.units[at]?.head;
  if (!verb || !couldBeParticiple(verb) || sentence.isNamed(noun)) return false;
  const next = sentence.word(at + 1);
  if (sentence.inManual && verb.lower === 'used' && next.startsWith('to')) return true;
  // "Sales increased by 5%" has no agent.
  if (next === 'by') return !sentence.tokens(at + 2).some(({ pos }) => pos === 'NUM');
  // "She has two books, and a third planned for May": the tense is out of place.
  if (!sentence.inPast && COORDINATORS.has(sentence.word(noun - 1)))
    return sentence.isTagged(at + 1, 'ADP');
  const { form, time } = sentence.fact;
  const indefinite = /^an? /.test(sentence.word(noun)) || isBare(sentence, noun);
  const defines = indefinite || sentence.word(noun - 1) === ':';
  return (
    (sentence.inManual || (form === 'item' && defines)) && !time && sentence.isTagged(at + 1, 'ADP')
  );
}
