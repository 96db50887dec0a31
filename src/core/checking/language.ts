import { analyse } from '../text/analyse';

export const isEnglish = (text: string): boolean =>
  analyse([{ name: 'claim', text }]).facts.every(({ english }) => english);
