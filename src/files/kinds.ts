const EXTRACTED = { pdf: 'pdf', docx: 'docx', html: 'html', htm: 'html' } as const;

/** The format of a file whose text has to be taken out of it. */
export function extractedKind(name: string): 'pdf' | 'docx' | 'html' | undefined {
  const extension = /\.(pdf|docx|html?)$/i.exec(name)?.[1]?.toLowerCase();
  return extension ? EXTRACTED[extension as keyof typeof EXTRACTED] : undefined;
}

/** Whether a source of this name holds text taken out of its file, rather than the file itself. */
export const isExtracted = (name: string): boolean => extractedKind(name) !== undefined;
