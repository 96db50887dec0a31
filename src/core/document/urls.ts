/** A long address as its host and the end of its path. */
export function shortUrl(url: string): string {
  const bare = url.replace(/^\w+:\/\/(?:www\.)?/, '').replace(/\/$/, '');
  if (bare.length <= 64) return bare;
  const [host = '', ...path] = bare
    .replace(/[?#].*/, '')
    .split('/')
    .filter(Boolean);
  return [host, ...(path.length > 2 ? ['…'] : []), ...path.slice(-2)].join('/').slice(0, 80);
}
