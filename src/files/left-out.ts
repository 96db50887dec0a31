const REASONS = {
  secret: 'likely to hold secrets',
  hidden: 'hidden',
  ignored: 'listed in .gitignore',
  dependencies: 'installed dependencies',
  // These quote the answers that were checked, which would then be their own evidence.
  output: "Hoplight's own output",
  answer: 'the answer that is being checked',
  outside: 'linked from outside the folders that may be read',
  loop: 'linked back to a folder above',
  special: 'neither file nor folder',
};
export type Reason = keyof typeof REASONS;

const READ_IF_NAMED: Reason[] = ['secret', 'hidden', 'ignored', 'dependencies'];
const MOST_NAMED = 20;

/** What folders left out, as one note for each reason, so that no reason crowds out another. */
export class LeftOut {
  private readonly names = new Map<Reason, string[]>();

  add(name: string, reason: Reason): void {
    const names = this.names.get(reason) ?? [];
    names.push(name);
    this.names.set(reason, names);
  }

  notes(): string[] {
    return (Object.keys(REASONS) as Reason[]).flatMap((reason) => {
      const names = this.names.get(reason);
      if (!names) return [];
      const listed = names.slice(0, MOST_NAMED).map((name) => `"${name}"`);
      const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
      const remedy = READ_IF_NAMED.includes(reason) ? '; name one to read it' : '';
      return `Skipped as ${REASONS[reason]}: ${listed.join(', ')}${more}${remedy}.`;
    });
  }
}
