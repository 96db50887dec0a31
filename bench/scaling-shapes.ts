// Texts whose shapes tend to make code quadratic.
import { createHash } from 'node:crypto';

export interface Shape {
  /** At this share of its full size. */
  text: (share: number) => string;
  question: string;
  answer: string;
}

const SYLLABLES = 'ka lo mi nu pe ra si to ve zu'.split(' ');
const PORTS = ['Bergen', 'Porto', 'Gdansk', 'Cork', 'Turku', 'Bilbao', 'Split'];

/** A made-up word, different for each number. */
const wordOf = (n: number) =>
  String(n)
    .padStart(3, '0')
    .replace(/\d/g, (digit) => SYLLABLES[Number(digit)] ?? '');
const nameOf = (n: number) => `B${wordOf(n)}`;
const portOf = (n: number) => PORTS[n % PORTS.length] ?? '';
const repeat = (count: number, item: (n: number) => string) =>
  Array.from({ length: Math.ceil(count) }, (_, n) => item(n));

const voyage = (n: number) =>
  `${nameOf(n)} sailed to ${portOf(n)} with ${nameOf(n + 1)} and sold the cargo.`;
const ABOUT_A_VOYAGE = {
  question: `Where did ${nameOf(0)} sail?`,
  answer: `${nameOf(0)} sailed to Bergen. ${nameOf(1)} sailed to Cork.`,
};

export const SHAPES: Record<string, Shape> = {
  /** One line of 1 MB. */
  line: { text: (share) => repeat(15_000 * share, voyage).join(' '), ...ABOUT_A_VOYAGE },
  /** An image of 2 MB, in base64. */
  image: {
    text(share) {
      const data = createHash('shake256', { outputLength: 1_500_000 * share }).digest('base64');
      return `${voyage(0)}\n\n![The route](data:image/png;base64,${data})\n\n${voyage(1)}`;
    },
    ...ABOUT_A_VOYAGE,
  },
  table: {
    text: (share) =>
      [
        '| Ship | Port | Crew |\n|---|---|---|',
        ...repeat(20_000 * share, (n) => `| ${nameOf(n)} | ${portOf(n)} | ${n % 90} |`),
      ].join('\n'),
    question: `What is the port of ${nameOf(0)}?`,
    answer: `The port of ${nameOf(0)} is Bergen. ${nameOf(1)} has a crew of 5.`,
  },
  /** One entity in each of 10,000 sentences. */
  hub: {
    text: (share) =>
      repeat(10_000 * share, (n) =>
        n % 2 === 0
          ? `Ines Duarte met ${nameOf(n)} in ${portOf(n)}.`
          : `${nameOf(n)} wrote to Ines Duarte.`,
      ).join('\n\n'),
    question: `Where did Ines Duarte meet ${nameOf(0)}?`,
    answer: `Ines Duarte met ${nameOf(0)} in Bergen. She wrote to ${nameOf(1)}.`,
  },
  /** 2,000 rules, each of which needs the conclusion of the one before. */
  rules: {
    text: (share) =>
      [
        `Ines is a ${wordOf(0)}.`,
        ...repeat(
          2000 * share,
          (n) => `If someone is a ${wordOf(n)}, then they are a ${wordOf(n + 1)}.`,
        ),
      ].join('\n\n'),
    question: `Is Ines a ${wordOf(3)}?`,
    answer: `Ines is a ${wordOf(0)}. So Ines is a ${wordOf(1)}. So Ines is a ${wordOf(150)}.`,
  },
};
