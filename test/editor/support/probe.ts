import { once } from 'node:events';
import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { createVSIX } from '@vscode/vsce';
import type * as vscode from 'vscode';

/** Runs `work` in the extension host. It is sent as text, so it can use no outer variable. */
export type InHost = <Argument, Result>(
  work: (api: typeof vscode, argument: Argument) => Result | Thenable<Result>,
  argument?: Argument,
) => Promise<Result>;

export async function packProbe(folder: string) {
  const [vsix, socketPath] = [join(folder, 'probe.vsix'), join(folder, 'probe.sock')];
  await createVSIX({
    cwd: join(__dirname, 'probe'),
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  const inHost: InHost = async (work, argument) => {
    const sent = request({ socketPath, method: 'POST', agent: false });
    sent.end(JSON.stringify({ source: work.toString(), argument }));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const { value, error } = (await json(response)) as { value: never; error?: string };
    if (error) throw new Error(error);
    return value;
  };
  return { vsix, env: { HOPLIGHT_TEST_SOCKET: socketPath }, inHost };
}
