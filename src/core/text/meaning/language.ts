import type { Token } from '../corpus';
import { wordSet } from '../grammar/word-classes';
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

/**
 * Whether a fact is English; undefined when it is too short or too technical to tell.
 * Names and code say nothing about the language around them.
 */
export function isEnglish(tokens: readonly Token[]): boolean | undefined {
  let [english, foreign, known, unknown, otherScript] = [0, 0, 0, 0, 0];
  for (const [index, { text, pos }] of tokens.entries()) {
    const word = index === 0 ? text.toLowerCase() : text;
    if (ENGLISH.has(word)) english++;
    else if (FOREIGN.has(word)) foreign++;
    else if (/^[^\P{L}\p{sc=Latin}]{2}|^\p{sc=Han}/u.test(word)) otherScript++;
    else if (pos !== 'PROPN' && /^\p{Ll}{3,}$/u.test(word)) {
      if (isKnown(word)) known++;
      else unknown++;
    }
  }
  if (otherScript > english * 3 + known) return false;
  if (english > 0 && english * 2 + known >= foreign) return true;
  if (foreign > 0 && foreign + unknown > known + 1) return false;
  if (unknown >= 3 && unknown > known * 3) return false;
  return known > unknown + foreign ? true : undefined;
}
