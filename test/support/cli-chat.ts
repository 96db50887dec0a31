// A loopback chat server that knows one small text, for tests of the built command.
import { startChatServer } from './chat-server';
import { answered, judgeEach, scored, triples } from './scripted-chat';

export const SERVES = 'The ferry Petrel serves the island of Skerra.';
export const CAPTAINS = 'Ingrid Moe captains the Petrel.';
export const NOTES = `# Harbour\n\n${SERVES}\n${CAPTAINS}\nThe lighthouse was painted in May.\n`;
export const QUESTION = 'Who captains the ferry that serves Skerra?';

export const CLAIMS = {
  sound: 'The Petrel is captained by Ingrid Moe.',
  broken: 'Olaf Berg captains the Petrel.',
  /** Its verdict cannot rest on code alone, so the model is asked. */
  reworded: 'Ingrid Moe commands the Petrel.',
};

const judge = judgeEach((claim, evidence) =>
  /Olaf/.test(claim)
    ? { quotes: [CAPTAINS], reason: 'Ingrid Moe does.', outcome: 'contradicted' }
    : {
        quotes: evidence.filter((line) => /Petrel/.test(line)),
        reason: 'The text says so.',
        outcome: 'supported',
      },
);

/** Each task is known by the fields that its reply must have. */
function replyTo({ schema, body, prompt }) {
  const fields = schema?.properties ?? {};
  if (fields.case1) return judge(body);
  if (fields.entities) return { entities: ['Petrel', 'Skerra', 'Ingrid Moe'] };
  if (fields.relations) {
    return triples(
      `Petrel | serves | Skerra | ${SERVES}`,
      `Ingrid Moe | captains | Petrel | ${CAPTAINS}`,
    );
  }
  if (fields.scores) return scored(...fields.scores.required.map(() => 50));
  if (fields.paths) return { paths: [] };
  const seen = [SERVES, CAPTAINS].filter((fact) => prompt.includes(fact));
  return seen.includes(CAPTAINS) ? answered('Ingrid Moe', ...seen) : answered('Nobody');
}

/** A server for each test. A test may set `override` to give some replies itself. */
export function useChat(options = {}) {
  const chat = { server: undefined, flags: [], override: undefined };
  beforeEach(async () => {
    chat.override = undefined;
    const reply = (request, index) =>
      chat.override?.(request, index) ??
      (request.schema ? JSON.stringify(replyTo(request)) : 'Ingrid Moe');
    chat.server = await startChatServer({ reply, ...options });
    chat.flags = ['--provider', 'openai', '--base-url', `${chat.server.url}/v1`, '--offline'];
  });
  afterEach(() => chat.server.close());
  return chat;
}
