// Files that hold keys or passwords. A folder leaves them out, as they would reach records and models.
import { extname } from 'node:path';
import ignore from 'ignore';

const DATA = 'json yaml yml toml ini cfg conf properties xml csv tsv txt'.split(' ');
const LISTS = '*credential *credentials *secret *secrets *passwords token tokens *accesskeys';

/** As .gitignore patterns. A page such as secrets.md is about secrets, so only its text counts. */
const NAMES = ignore({ allowRelativePaths: true }).add([
  ...['*.env', '*.env.*', '!*.env.md', '*.tfvars', '*.tfvars.json', '*.tfstate', '*.tfstate.*'],
  ...'pem key p8 p12 pfx ppk jks keystore kdbx ovpn htpasswd'.split(' ').map((end) => `*.${end}`),
  ...'rsa dsa ecdsa ed25519'.split(' ').map((kind) => `id_${kind}`),
  ...['credentials', 'kubeconfig', 'htpasswd', '_netrc', 'pgpass.conf', 'wp-config.php'],
  ...['client_secret*.json', 'service[-_]account*.json'],
  ...LISTS.split(' ').flatMap((name) => DATA.map((end) => `${name}.${end}`)),
]);

export const hasSecretName = (file: string): boolean => NAMES.ignores(file);

/** A password or a key with its value: in quotes, or to the end of the line. A badge's is public. */
const SETTING =
  /(?:passw(?:or)?d|passphrase|secret|(?<!\.svg\?)token|(?:api|access|private|secret)[_-]?key)["']?[ \t]{0,40}[:=][ \t]{0,40}(?:"([^"\s]{8,400})"|'([^'\s]{8,400})'|([^\s"'()[\],;]{8,400})[ \t\r]*(?: #.*)?$)/gim;
const PLACEHOLDER = /^[$<%*]|\{|\.{3}|x{4}|your|example|changeme|placeholder|^https?:/i;
const looksChosen = (value: string) =>
  /\d/.test(value) && /[a-z]/i.test(value) && !PLACEHOLDER.test(value);

/** By secretlint's rules, which know each service's keys, or by a setting's name. */
export async function holdsSecret(name: string, content: string): Promise<boolean> {
  for (const [, ...values] of content.matchAll(SETTING)) {
    if (looksChosen(values.join(''))) return true;
  }
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  const found: unknown[] = [];
  // Not through @secretlint/core, whose profiler keeps every file's marks and slows with each.
  const context = { createTranslator: () => () => '', report: (one: unknown) => found.push(one) };
  const source = { content, ext: extname(name) };
  for (const rule of rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'))) {
    await rule.create(context as never, {}).file?.(source as never);
  }
  return found.length > 0;
}
