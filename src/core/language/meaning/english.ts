import type { Token } from '../token';
import { wordSet } from '../grammar/word-classes';
import { remembered } from '../tagging/remembered';
import { isKnown } from '../tagging/wink';

const ENGLISH = wordSet(
  'the of and to is are were with that this for from by it has have had not be he she they at which who',
);
/** Frequent words of other languages in the Latin script, less those that are also English. */
const FOREIGN = wordSet(`
  der die das und ist nicht ein eine einen einem einer mit von zu den dem des im auf für sind wurde
  wird hat haben auch bei nach aus sich wer wie warum wo ich wir sie er es um zum zur
  le la les un une et est du dans pour avec sur pas que qui au aux sont été il elle ce de
  el los las una y en por con para del se su está fue como qué di che è non della sono gli
  os uma não em da foi com het een niet zijn och att är på og ikke się nie jest ve bir`);

/** One of these turns round whatever English stands beside it. */
const FOREIGN_DENIAL =
  /^(?:nicht|kein(?:e[mnrs]?)?|nie(?:mals|t)?|jamais|nunca|geen|inte|ikke|не)$|[不没]/;
const ENGLISH_ENDING = /(?:s|ed|ing|ly|tion|able|er)$/;

const signOf = remembered((word) => {
  if (ENGLISH.has(word)) return 'english';
  if (FOREIGN.has(word)) return 'foreign';
  if (/^[^\P{L}\p{sc=Latin}]{2}|^\p{sc=Han}/u.test(word)) return 'otherScript';
  if (!/^\p{Ll}{3,}$/u.test(word)) return 'none';
  return isKnown(word) ? 'known' : 'unknown';
});

/** A sentence of names around a word that English lacks, with no English verb. */
function lacksEnglishVerb(tokens: readonly Token[], known: number): boolean {
  if (tokens.length < 4 || tokens.at(-1)?.text !== '.') return false;
  if (tokens.some(({ text }) => text === ':')) return false;
  if (tokens.some(({ pos, lower }) => /VERB|AUX/.test(pos) && isKnown(lower))) return false;
  const strange = tokens.filter(
    ({ text, pos }) => pos !== 'PROPN' && signOf(text) === 'unknown' && !ENGLISH_ENDING.test(text),
  );
  return strange.length >= Math.max(1, known);
}

/**
 * Whether a fact is English; undefined when it is too short or too technical to tell.
 * Names and code say nothing about the language around them.
 */
export function isEnglish(tokens: readonly Token[]): boolean | undefined {
  // A sum reads the same in every language.
  if (tokens.some(({ text }) => text === '=') && tokens.every(({ text }) => !/\p{L}/u.test(text)))
    return true;
  if (tokens.some(({ text }) => FOREIGN_DENIAL.test(text))) return false;
  const counts = { english: 0, foreign: 0, known: 0, unknown: 0, otherScript: 0, none: 0 };
  for (const token of tokens) {
    // A long sentence shows its language in its first few words.
    if (counts.english >= 2 && counts.foreign + counts.otherScript === 0) return true;
    const sign = signOf(token === tokens[0] ? token.lower : token.text);
    if (token.pos !== 'PROPN' || (sign !== 'known' && sign !== 'unknown')) counts[sign]++;
  }
  const { english, foreign, known, unknown, otherScript } = counts;
  if (otherScript > english * 3 + known) return false;
  if (english > 0 && english * 2 + known >= foreign) return true;
  if (foreign > 0 && foreign + unknown > known + 1) return false;
  if (unknown >= 3 && unknown > known * 3) return false;
  if (lacksEnglishVerb(tokens, known)) return false;
  return known > unknown + foreign ? true : undefined;
}
