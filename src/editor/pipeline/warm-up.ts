import { inspect } from '../../core/inspect';
import type { Ports } from '../../core/ports';
import { present } from '../../present/views/present';

/** About 20 KB of the example, after which the engine has compiled the hot code. */
const COPIES = 10;

/** A new process takes several times as long over its first text, so that is a throwaway one. */
export class WarmUp {
  private readonly controller = new AbortController();
  private started = false;

  async start(text: string, ports: Ports): Promise<void> {
    const { signal } = this.controller;
    if (this.started || signal.aborted) return;
    this.started = true;
    const sources = [{ name: 'warm-up.md', text: text.repeat(COPIES) }];
    present(await inspect({ task: 'map', sources }, ports, { signal }), { view: 'chains' });
  }

  /** Real work has come, which warms the process just as well. */
  stop(): void {
    this.controller.abort();
  }
}
