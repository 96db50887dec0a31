// Closed classes of English words that decide what a clause claims.
import { wordSet } from '../../../language/grammar/word-classes';

export const NEGATIONS = wordSet(`not n't never no neither nor cannot hardly scarcely barely`);
export const DENIES = /\b(?:no|not|never|cannot)\b|n't/;
export const MODALS = wordSet(
  `can cannot could may might must shall should will would ought 'd 'll ca wo`,
);
export const HEDGES = wordSet(`
  perhaps maybe possibly probably likely apparently allegedly reportedly supposedly presumably
  seemingly arguably hopefully ideally potentially sometimes usually often typically rarely seldom
  generally occasionally originally initially formerly previously`);

/** With one of these, a sentence says what would hold and not what does. */
export const CONDITIONS = wordSet(
  `if unless whether suppose supposing imagine assuming lest whenever`,
);
/** They open a clause that is itself claimed. "Before" and "until" do not. */
export const FACTIVE_LINKS = wordSet(`after when while although though whereas since where`);
export const COORDINATORS = wordSet(`and but yet`);
export const RELATIVES = wordSet(`who which that`);

/** What follows these verbs, or stands before them, is somebody's claim or thought. */
export const REPORTING_VERBS = wordSet(`
  say claim allege believe think suppose suspect argue insist assert suggest report state tell deny
  doubt hope wish fear imagine dream fancy assume guess reckon wonder ask cry exclaim reply answer
  whisper mutter murmur shout pretend speculate predict expect maintain contend declare swear`);

/** "Caused the job to fail" does not say "caused the job". */
export const TAKES_OBJECT_AND_VERB = wordSet(`
  cause allow enable force want expect require permit get lead make let help like wish need believe
  consider find deem suppose declare prove know think leave keep render compel induce bid
  command order describe regard treat define see view call prompt`);

/** Nouns that name nothing when they stand alone. */
export const EMPTY_NOUNS = wordSet(`
  thing things one ones way ways lot lots kind kinds sort sorts something anything nothing
  everything someone anyone everyone somebody anybody everybody nobody none other others another
  part parts bit case cases fact point time times matter rest example instance while moment sake
  course all both each some many most much more few several such same former latter first second
  last next whole thou thee ye today here there respect regard naught entirety following need`);

/** With a number, these are a value and not a thing. */
export const MEASURES = wordSet(`foot inch yard mile metre meter kilometre kilometer km acre hectare
  pound ton tonne gram kilo kilogram litre liter gallon degree dollar euro cent byte`);

/** A subject with one of these is not the whole of the entity that its noun names. */
export const QUANTIFIERS = wordSet(`some many most several other another certain any only such`);
/** A subject with or after one of these is denied, or holds only in part. */
export const NEGATIVE_SUBJECTS = wordSet(`no neither none few little not nor nearly almost`);

/** Prepositions that lead to a cause. */
export const CAUSE_MARKERS = ['due to', 'because of', 'owing to', 'as a result of', 'thanks to'];

/** Which end of a relation with this label is the cause. */
export function causeEnd(label: string): 'from' | 'to' | undefined {
  if (/\b(?:(?:caused|triggered) by|(?:result|stem)\w* from)$/.test(label)) return 'to';
  if (CAUSE_MARKERS.some((marker) => label.endsWith(marker))) return 'to';
  return /\b(?:caus(?:e|es|ed|ing)|(?:leads?|led|leading|contribut\w+) to|result\w* in)$/.test(
    label,
  ) && !/\b(?:the|a|root|was|were|is|are|been) (?:cause|causes|led to|result in)$/.test(label)
    ? 'from'
    : undefined;
}
