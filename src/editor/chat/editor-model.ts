import type * as vscode from 'vscode';
import { messageOf, ModelError, type ModelFailure } from '../../core/errors';
import type { ChatModel } from '../../core/ports/models';
import { estimateTokens } from '../../core/ports/transcript';
import { chatModelOver } from '../../models/chat/chat-model';
import type { ChatConfig } from '../../models/chat/config';
import { messagesWithShape } from '../../models/chat/schema';
import type { Transport } from '../../models/chat/transport';

type Api = Pick<typeof vscode, 'CancellationTokenSource' | 'LanguageModelChatMessage'>;

/** Providers put instructions of their own before the prompt. */
const SHARE_OF_WINDOW = 0.9;

export const editorModelName = ({ vendor, id }: vscode.LanguageModelChat) => `${vendor}/${id}`;

/** One of the editor's own models. Make one for each run: after a refusal it sends nothing more. */
export function createEditorModel(
  api: Api,
  model: vscode.LanguageModelChat,
  options: Pick<ChatConfig, 'window' | 'timing'> = {},
): ChatModel {
  const where = `The editor's model ${model.name}`;
  let stopped: ModelError | undefined;

  const transport: Transport = {
    info: { provider: 'editor', name: editorModelName(model) },
    where,
    window: () => Promise.resolve(Math.floor(model.maxInputTokens * SHARE_OF_WINDOW)),

    async send(request, { signal, onToken }) {
      // Asking again can get the extension blocked for longer.
      if (stopped) throw stopped;
      const { temperature, maxTokens } = request;
      // There is no system role.
      const messages = messagesWithShape(request, false).map(({ role, content }) =>
        role === 'assistant'
          ? api.LanguageModelChatMessage.Assistant(content)
          : api.LanguageModelChatMessage.User(content),
      );
      const cancellation = new api.CancellationTokenSource();
      const cancel = () => cancellation.cancel();
      signal.addEventListener('abort', cancel);
      let content = '';
      try {
        const justification = 'Hoplight asks the model about the text that you chose.';
        const modelOptions = { temperature, max_tokens: maxTokens };
        const { token } = cancellation;
        const response = await model.sendRequest(messages, { justification, modelOptions }, token);
        for await (const piece of response.text) {
          content += piece;
          onToken();
        }
        // No finish reason comes, so a reply that ends at its limit is taken to be cut off.
        const length = await model.countTokens(content, token);
        const finish = Math.abs(length - maxTokens) <= 1 ? 'length' : 'stop';
        return { content, reasoning: '', finish, temperature };
      } catch (thrown) {
        // Copilot's words for a reply that reached its limit. What did not show went on reasoning.
        if (/^Response too long/.test(messageOf(thrown))) {
          const isShort = estimateTokens(content) < maxTokens / 2;
          const reasoningTokens = isShort ? maxTokens - estimateTokens(content) : 0;
          const usage = { replyTokens: maxTokens, reasoningTokens };
          return { content, reasoning: '', finish: 'length', temperature, ...usage };
        }
        const [failure, rest] = explain(thrown);
        const error = new ModelError(failure, `${where} ${rest}.`, content || undefined);
        if (failure === 'rate-limited' || failure === 'unauthorised') stopped = error;
        throw error;
      } finally {
        signal.removeEventListener('abort', cancel);
        cancellation.dispose();
      }
    },
  };
  return chatModelOver(transport, options);
}

function explain(error: unknown): [ModelFailure, string] {
  const { code, name } = Object(error) as Partial<vscode.LanguageModelError>;
  const said = messageOf(error).replace(/\s+/g, ' ').replace(/\.$/, '');
  if (code === 'NoPermissions') {
    return ['unauthorised', 'is not open to Hoplight; allow it when asked, or choose another'];
  }
  if (code === 'NotFound') return ['missing', 'is no longer there; choose another'];
  if (code === 'Blocked' || name === 'ChatRateLimited' || name === 'ChatQuotaExceeded') {
    return ['rate-limited', 'has reached its limit for now; wait, or choose another'];
  }
  if (/token limit|too (long|large)|context (length|window)/i.test(said)) {
    return ['overflow', 'found the prompt too long; set a smaller window, or use less text'];
  }
  if (/filtered/i.test(said)) return ['refused', 'declined to answer; choose another'];
  return ['failed', `failed (${said}); try again, or choose another`];
}
