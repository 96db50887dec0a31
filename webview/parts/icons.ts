import { create } from 'd3';

/** Strokes on a 16-unit square. The content policy allows no font or image. */
const ICONS = {
  again: 'M13 8a5 5 0 1 1-1.6-3.7M12 1.5v3.2H8.8',
  close: 'M4 4l8 8M12 4l-8 8',
  compare: 'M2.5 3.5h4.5v9H2.5zM9 3.5h4.5v9H9z',
  export: 'M8 10V2.5M5 5.5l3-3 3 3M3 9v4.5h10V9',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  info: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 7v4M8 5v.2',
  minus: 'M3.5 8h9',
  next: 'M6 3.5L10.5 8 6 12.5',
  off: 'M1.5 8S4 4 8 4s6.5 4 6.5 4S12 12 8 12 1.5 8 1.5 8zM3 13.5l10-11',
  panel: 'M7 3.5H2.5v10h10V9M9.5 2.5h4v4M13.5 2.5L7.5 8.5',
  plus: 'M3.5 8h9M8 3.5v9',
  previous: 'M10 3.5L5.5 8l4.5 4.5',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3L14 14',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3.5M8 11.6v.2',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGSVGElement {
  const svg = drawing('icon').attr('viewBox', '0 0 16 16');
  svg.append('path').attr('d', ICONS[name]);
  return svg.node() as SVGSVGElement;
}

/** A picture that only repeats what the text beside it says. */
export const drawing = (className: string) =>
  create('svg').attr('class', className).attr('aria-hidden', true);
