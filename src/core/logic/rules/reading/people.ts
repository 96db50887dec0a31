// Nouns for people. "It" never refers to one, and nobody is presumed to hold a role.
import { wordSet } from '../../../language/grammar/word-classes';
import { lemmaOf } from '../../../language/tagging/lemma';
import type { Word } from '../statement';
import { low } from './words';

const ANYBODY = wordSet('someone somebody anyone anybody you person customer user employee staff');
const ROLES = wordSet(`administrator admin analyst applicant author buyer candidate child citizen
  contractor contributor developer director doctor driver editor engineer guest intern lead manager
  maintainer member nurse officer operator owner partner passenger patient pilot resident reviewer
  student subscriber supervisor teacher tenant visitor volunteer`);

export const isRole = (word: Word | undefined): boolean => ROLES.has(lemmaOf(low(word), 'NOUN'));

export const isPerson = (word: Word | undefined): boolean =>
  isRole(word) || ANYBODY.has(lemmaOf(low(word), 'NOUN'));
