import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

interface Layer {
  folder: string;
  rules: Ignore;
}

const within = ({ folder }: Layer, path: string) => relative(folder, path).replaceAll(sep, '/');
const newRules = () => ignore({ ignorecase: false, allowRelativePaths: true });

/** The .gitignore files that hold in one folder, nearest first. Paths are absolute. */
export class IgnoreRules {
  private constructor(private readonly layers: readonly Layer[]) {}

  /** Those from the repository's root down to `folder`. Outside a repository, only its own. */
  static async of(folder: string): Promise<IgnoreRules> {
    let line = [folder];
    for (let above = folder; !existsSync(join(above, '.git')); above = dirname(above)) {
      if (above === dirname(above)) {
        line = [folder];
        break;
      }
      line.unshift(dirname(above));
    }
    let rules = new IgnoreRules([]);
    for (const each of line) rules = await rules.enter(each);
    return rules;
  }

  async enter(folder: string): Promise<IgnoreRules> {
    // A folder that was named, or let back in, must not hide all that it holds.
    const outer = this.layers.map((layer) => {
      const path = `${within(layer, folder)}/`;
      if (!layer.rules.ignores(path)) return layer;
      const exception = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
      return { ...layer, rules: newRules().add(layer.rules).add(exception) };
    });
    const own = await readFile(join(folder, '.gitignore'), 'utf8').catch(() => '');
    return new IgnoreRules(own ? [{ folder, rules: newRules().add(own) }, ...outer] : outer);
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const layer of this.layers) {
      const { ignored, unignored } = layer.rules.test(within(layer, path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
