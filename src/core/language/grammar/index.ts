export { nounPhrases, type NounPhrase } from './noun-phrases';
export { findSubject, mainClause, type MainClause } from './subject';
export { verbGroups, type VerbGroup } from './verb-groups';
