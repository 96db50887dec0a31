import { endpointOf, type ChatServer } from './config';
import { describeDestination, isCloudName } from './destination';
import { listModels } from './list-models';
import { PRESETS } from './presets';
import { ollamaTags, recognise } from './survey';

export interface RunningServer {
  label: string;
  server: Required<Pick<ChatServer, 'provider' | 'baseUrl'>>;
  models: string[];
  /** Models whose calls it passes on to another host. */
  relayed: string[];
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
      const names = await listModels(server, signal);
      const tags = preset === 'ollama' ? await ollamaTags(endpointOf(server), signal) : [];
      const relayed = names.filter(
        (one) =>
          isCloudName(one) || tags?.some(({ name, remote_host }) => name === one && remote_host),
      );
      const models = names.filter((one) => !relayed.includes(one));
      return [{ label: PRESETS[preset].label, server, models, relayed }];
    }),
  );
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}
