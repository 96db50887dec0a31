// Five worked problems, one of each kind: a change over time, two rules in a row, a bridge, a
// subtraction, and a rule with a condition that is not known to hold.
import type { Example } from '../../core/record/settings';

const CRATE = [
  'Imke loaded the crate onto the barge.',
  'The barge docked at Veldham.',
  'Tomas repainted the crane.',
  'The barge sailed on to Orrin Lock.',
] as const;

const ATLAS = [
  'Fennick Press printed the river atlas.',
  'Odile Marsh founded Fennick Press.',
  'Bram Oyelaran drew the river atlas.',
] as const;

const KILN = ['The east kiln has a cracked lining.', 'The west kiln was relined in May.'] as const;
const KILN_RULES = [
  'Any kiln that is out of service is unavailable for booking.',
  'If a kiln has a cracked lining, it is out of service.',
] as const;

const CHOIR = ['Noor sings in the choir.', 'Pavel reads music.'] as const;
const CHOIR_RULE = 'Anyone who sings in the choir and reads music may audition for the solo.';

const HIVES = [
  'Sunniva kept 14 hives in April.',
  'Sunniva gave 5 hives to Kwame in June.',
  'Kwame planted clover.',
] as const;

export const OWN_EXAMPLES: readonly Example[] = [
  {
    facts: [...CRATE],
    rules: [],
    chains: [
      {
        subject: 'Imke',
        facts: [1],
        entities: ['crate', 'barge'],
        summary: 'Imke loaded the crate onto the barge (t=1).',
        needed: false,
      },
      {
        subject: 'barge',
        facts: [1, 2, 4],
        entities: ['Imke', 'crate', 'Veldham', 'Orrin Lock'],
        summary:
          'The barge took on the crate from Imke (t=1), docked at Veldham (t=2), then sailed to Orrin Lock (t=4).',
        needed: true,
      },
      {
        subject: 'Tomas',
        facts: [3],
        entities: ['crane'],
        summary: 'Tomas repainted the crane (t=3).',
        needed: false,
      },
    ],
    question: 'Where did the crate go last?',
    steps: [{ from: [CRATE[0], CRATE[3]], conclusion: 'The crate went to Orrin Lock.' }],
    answer: 'Orrin Lock',
  },
  {
    facts: [...KILN],
    rules: [...KILN_RULES],
    chains: [
      {
        subject: 'east kiln',
        facts: [1],
        entities: ['cracked lining'],
        summary: 'The east kiln has a cracked lining (t=1).',
        needed: true,
      },
      {
        subject: 'west kiln',
        facts: [2],
        entities: ['May'],
        summary: 'The west kiln was relined in May (t=2).',
        needed: false,
      },
    ],
    question: 'Can the east kiln be booked?',
    steps: [
      { from: [KILN[0], KILN_RULES[1]], conclusion: 'The east kiln is out of service.' },
      {
        from: ['The east kiln is out of service.', KILN_RULES[0]],
        conclusion: 'The east kiln is unavailable for booking.',
      },
    ],
    answer: 'no',
  },
  {
    facts: [...ATLAS],
    rules: [],
    chains: [
      {
        subject: 'Fennick Press',
        facts: [1, 2],
        entities: ['river atlas', 'Odile Marsh'],
        summary:
          'Fennick Press printed the river atlas (t=1) and was founded by Odile Marsh (t=2).',
        needed: true,
      },
      {
        subject: 'Odile Marsh',
        facts: [2],
        entities: ['Fennick Press'],
        summary: 'Odile Marsh founded Fennick Press (t=2).',
        needed: false,
      },
      {
        subject: 'Bram Oyelaran',
        facts: [3],
        entities: ['river atlas'],
        summary: 'Bram Oyelaran drew the river atlas (t=3).',
        needed: false,
      },
    ],
    question: 'Who founded the printer of the river atlas?',
    steps: [
      {
        from: [ATLAS[0], ATLAS[1]],
        conclusion: 'Odile Marsh founded the printer of the river atlas.',
      },
    ],
    answer: 'Odile Marsh',
  },
  {
    facts: [...HIVES],
    rules: [],
    chains: [
      {
        subject: 'Sunniva',
        facts: [1, 2],
        entities: ['14 hives', 'April', '5 hives', 'Kwame', 'June'],
        summary: 'Sunniva kept 14 hives in April (t=1), then gave 5 to Kwame in June (t=2).',
        needed: true,
      },
      {
        subject: 'Kwame',
        facts: [2, 3],
        entities: ['Sunniva', '5 hives', 'June', 'clover'],
        summary: 'Kwame was given 5 hives by Sunniva in June (t=2) and planted clover (t=3).',
        needed: false,
      },
    ],
    question: 'How many hives did Sunniva have left?',
    steps: [{ from: [HIVES[0], HIVES[1]], conclusion: 'Sunniva had 14 - 5 = 9 hives left.' }],
    answer: '9',
  },
  {
    facts: [...CHOIR],
    rules: [CHOIR_RULE],
    chains: [
      {
        subject: 'Noor',
        facts: [1],
        entities: ['choir'],
        summary: 'Noor sings in the choir (t=1).',
        needed: true,
      },
      {
        subject: 'Pavel',
        facts: [2],
        entities: ['music'],
        summary: 'Pavel reads music (t=2).',
        needed: false,
      },
    ],
    question: 'May Noor audition for the solo?',
    choices: ['She may', 'She may not', 'There is no telling'],
    steps: [
      {
        from: [CHOIR[0], CHOIR_RULE],
        conclusion: 'Noor may audition for the solo if Noor reads music.',
      },
    ],
    answer: 'There is no telling',
  },
];
