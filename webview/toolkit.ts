// The only file that knows the toolkit, which is no longer maintained and may need replacing.
import {
  Button,
  provideVSCodeDesignSystem,
  TextField,
  vsCodeButton,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { h, onClick, withAttributes } from './dom';
import { icon } from './parts/icons';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeTextField());

export function button(
  label: string,
  act: () => void,
  appearance: 'primary' | 'secondary' = 'secondary',
): HTMLElement {
  const element = withAttributes(new Button(), { appearance });
  element.append(label);
  return onClick(element, act);
}

interface SearchField {
  readonly element: HTMLElement;
  /** Shows the query's own search, unless the user is typing a newer one. */
  show(search: string | undefined): void;
}

const TYPING_PAUSE_MS = 150;

export function searchField(label: string, search: (text: string) => void): SearchField {
  const field = withAttributes(new TextField(), { placeholder: label });
  // The toolkit names a field by its content, and overwrites any `aria-label`.
  field.append(h('span', 'spoken', label), withAttributes(icon('search'), { slot: 'start' }));
  let pause: number | undefined;
  field.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(() => search(field.value), TYPING_PAUSE_MS);
  });
  return {
    element: field,
    show(text = '') {
      if (document.activeElement !== field) field.value = text;
    },
  };
}
