/** About 50 bits in ten characters. It tells ids apart, and is no defence against forgery. */
export function shortHash(text: string): string {
  return lane(text, 0x9e3779b1) + lane(text, 0x85ebca6b);
}

function lane(text: string, multiplier: number): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(36).padStart(5, '0').slice(-5);
}
