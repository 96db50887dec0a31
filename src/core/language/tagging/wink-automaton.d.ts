declare module 'wink-nlp/src/automaton.js' {
  export interface Automaton {
    importJSON(machine: string): void;
    recognize(tags: number[], transformer: unknown, packedTokens: number[]): unknown;
  }
  export default function automaton(lexicon: unknown, ignoredWord: string): Automaton;
}
