/** Pickers and the status bar draw `$(name)` as an icon. */
export const plainLabel = (text: string): string => text.replace(/\$\([\w~-]+\)/g, '\\$&');
