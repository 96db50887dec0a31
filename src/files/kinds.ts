/** Whether a source of this name holds text taken out of its file, rather than the file itself. */
export const isExtracted = (name: string): boolean => /\.(pdf|docx|html?)$/i.test(name);
