import { shortHash } from '../../short-hash';

/** Made from the triple alone, so that it stays the same when other facts are left out. */
export function relationId(from: string, label: string, to: string): string {
  return `r${shortHash([from, label.trim().toLowerCase(), to].join('\n'))}`;
}
