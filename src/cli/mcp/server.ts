import { fileURLToPath } from 'node:url';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type {
  CallToolResult,
  ServerNotification,
  ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { name, version } from '../../../package.json';
import { runTask } from '../../api/run-task';
import type { MapInput, Options } from '../../api/types';
import { InputError } from '../../core/errors';
import { type Task, TASKS } from '../../core/inspection/record';
import { compactResult } from '../../present/compact';
import { type ToolInput, TOOLS } from './tools';

/** Fixed by whoever starts the server. No tool call can change where text is read or sent. */
interface Setup {
  roots?: string[];
  defaults: Pick<MapInput, 'set' | 'encoding'>;
  options: Options;
}

type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** Asked for at each call, since a client's roots may change. */
async function clientRoots({ server }: McpServer, { signal }: Call): Promise<string[]> {
  if (!server.getClientCapabilities()?.roots) return [process.cwd()];
  const { roots } = await server.listRoots(undefined, { signal });
  return roots.length > 0 ? roots.map(({ uri }) => fileURLToPath(uri)) : [process.cwd()];
}

function progressOf({ _meta, sendNotification }: Call): Options['onProgress'] {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return (message) => {
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone needs no news.
    sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}

/** The SDK turns whatever a tool throws into a tool error. */
export async function serve({ roots, defaults, options }: Setup, stop: AbortSignal): Promise<void> {
  const server = new McpServer({ name, version });

  const tool =
    (task: Task) =>
    async ({ text, ...input }: ToolInput, call: Call): Promise<CallToolResult> => {
      const hasFiles = Boolean(input.files?.length);
      if (!hasFiles && text === undefined) {
        throw new InputError('There is no source; pass "files" or "text".');
      }
      const record = await runTask(
        task,
        { ...defaults, ...input, sources: text === undefined ? [] : [{ name: 'text', text }] },
        { ...options, signal: call.signal, onProgress: progressOf(call) },
        roots ?? (hasFiles ? await clientRoots(server, call) : []),
      );
      const result = compactResult(record);
      return {
        content: [{ type: 'text', text: JSON.stringify(result) }],
        structuredContent: { ...result },
        isError: record.status !== 'complete',
      };
    };

  for (const task of TASKS) {
    server.registerTool(task, { ...TOOLS[task], annotations: { readOnlyHint: true } }, tool(task));
  }
  stop.addEventListener('abort', () => void server.close());
  await server.connect(new StdioServerTransport());
}
