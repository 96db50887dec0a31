import { endpointOf, type ChatServer } from './config';
import { describeDestination } from './destination';
import { listModels } from './list-models';
import { PRESETS } from './presets';
import { recognise } from './survey';

export interface RunningServer {
  label: string;
  server: Required<Pick<ChatServer, 'provider' | 'baseUrl'>>;
  models: string[];
}

const PATIENCE_MS = 3000;

/** The chat servers that answer at these addresses. It sends no key, and asks only this machine. */
export async function findLocalServers(addresses: readonly string[]): Promise<RunningServer[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answers = await Promise.allSettled(
    [...new Set(addresses)].map(async (baseUrl): Promise<RunningServer[]> => {
      const compatible = { provider: 'openai', baseUrl } as const;
      if (describeDestination(compatible).leavesMachine) return [];
      const preset = await recognise(endpointOf(compatible), signal);
      const server = preset === 'ollama' ? ({ provider: 'ollama', baseUrl } as const) : compatible;
      return [{ label: PRESETS[preset].label, server, models: await listModels(server, signal) }];
    }),
  );
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}
