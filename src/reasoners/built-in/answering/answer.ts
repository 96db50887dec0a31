import { ModelError } from '../../../core/errors';
import type { Reader } from '../../../core/ports';
import { isYesNo, optionsOf } from '../../../core/questions/form';
import type { AnswerTask, Question, Reading as Answer, Session } from '../../../core/reasoner';
import { citeFacts } from '../../../core/retrieval/cite';
import { excerpt } from '../../../core/retrieval/excerpt';
import { lengthOf, queryOf } from '../../../core/retrieval/narrow';
import { analyse } from '../../../core/text/analyse';
import type { ParsedFact } from '../../../core/text/corpus';
import { fitFacts } from './fit';
import { Reading, type Reply } from './read';

/** In characters. The reader takes 512 tokens, and dense text needs the smaller tries. */
const WINDOWS = [1900, 1200, 700];

export async function answerFromFacts(
  reader: Reader,
  task: AnswerTask,
  session: Session,
): Promise<Answer> {
  const { question, conclusions = [] } = task;
  const { corpus, settings } = session;
  const offered = (task.path?.facts ?? task.facts).filter(({ mood }) => mood !== 'question');
  const readable = englishOf(offered, question);
  if (readable.length === 0 && settings.decline) return { text: null, facts: [], input: '' };

  const drawn = conclusions.map(({ text }) => text).join(' ');
  for (const window of WINDOWS) {
    const room = window - queryOf(question).length - drawn.length;
    const facts = await fitFacts(readable, question.text, room, session);
    const context = `${excerpt(facts, corpus)} ${drawn}`.trim();
    const reading = new Reading(reader, session, context, question.text.trim());
    const { truncated, ...reply } = await read(reading, question);
    if (truncated) continue;
    const sought =
      reply.text === null || (!question.choices && isYesNo(question.text)) ? '' : reply.text;
    const cited = reply.text === null ? [] : citeFacts(question.text, sought, facts, corpus);
    return { ...reply, facts: cited.map(({ id }) => id), input: `${question.text}\n${context}` };
  }
  throw new ModelError(
    'overflow',
    'The question is too long for the built-in reader; shorten it, or use a chat provider.',
  );
}

async function read(reading: Reading, { text, choices }: Question): Promise<Reply> {
  if (choices?.length) return reading.choose(choices);
  const options = isYesNo(text) ? ['yes', 'no'] : optionsOf(text)?.options;
  if (!options) return reading.open();
  const { text: chosen, confidence, truncated } = await reading.choose(options);
  return { text: chosen, confidence, truncated };
}

function englishOf(facts: readonly ParsedFact[], question: Question): ParsedFact[] {
  const english = facts.filter((fact) => fact.english);
  const asked = analyse([{ name: 'question', text: question.text }]).facts;
  if (
    lengthOf(english) >= lengthOf(facts) / 3 &&
    (asked.length === 0 || asked.some((fact) => fact.english))
  )
    return english;
  throw new ModelError(
    'refused',
    'The built-in reasoner reads only English, so it gives no answer here; use a chat provider for other languages.',
  );
}
