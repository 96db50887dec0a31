import { Channel, type Envelope, type Handlers } from './channel';

/** A worker's end of the channel. The worker lives no longer than its host. */
export function serveHost<Local, Remote, Progress = never>(
  handlers: Handlers<Local, Progress>,
): Channel<Local, Remote, Progress> {
  const channel = new Channel<Local, Remote, Progress>(
    (envelope) => process.send?.(envelope),
    handlers,
  );
  process.on('message', (envelope) => channel.receive(envelope as Envelope));
  process.on('disconnect', () => process.exit());
  return channel;
}
