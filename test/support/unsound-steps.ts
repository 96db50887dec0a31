/** The kinds of unsupported step that the papers' own examples contain, told about other things. */
export const UNSOUND_STEPS = [
  {
    kind: "one person's move given to another",
    text: 'Petra went to the cellar. Oskar went to the attic. Petra walked to the porch.',
    step: 'Petra passed through the attic.',
  },
  {
    kind: 'an object taken for its own subject',
    text: 'The otter follows the grey heron. If something follows itself then it is lost.',
    step: 'The grey heron follows the grey heron.',
  },
  {
    kind: 'a premise that is neither stated nor derived',
    text: 'The badger is quiet. The vole is small. If something is small then it is quick.',
    step: 'We know that the badger is small.',
  },
  {
    kind: 'a summary that names a place its subject never entered',
    text: 'Petra went to the cellar. Oskar went to the attic. Petra picked up the lamp. Petra went to the porch.',
    step: 'Petra went to the cellar, picked up the lamp and went to the attic.',
  },
  {
    kind: 'one of several assignments that fit a puzzle',
    text: 'Ravi, Sol and Tam each play at least one of flute, drums and cello. Ravi does not play the flute. If Sol plays the drums then Tam plays the cello.',
    step: 'Ravi plays the drums.',
  },
];
