import type { Size } from '../../pattern/diagram/fit';

const paints = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray'];
const lettering = ['font-family', 'font-weight', 'unicode-bidi'];

/** The drawing as a file that needs no style sheet: each shape carries the look that it has in the page. */
export function standalone(svg: SVGSVGElement, { width, height }: Size, title: string): Blob {
  const create = (name: string, attributes: Record<string, string | number> = {}) => {
    const element = document.createElementNS('http://www.w3.org/2000/svg', name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return element;
  };
  const file = create('svg', { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' });
  file.appendChild(create('title')).textContent = title;
  file.append(create('rect', { width, height, fill: getComputedStyle(svg).backgroundColor }));
  for (const shape of svg.querySelectorAll(':scope > g > *')) {
    const [copy, look] = [file.appendChild(shape.cloneNode(true) as Element), getComputedStyle(shape)];
    copy.removeAttribute('class');
    for (const name of shape.tagName === 'text' ? ['fill', ...lettering] : paints)
      copy.setAttribute(name, look.getPropertyValue(name));
  }
  return new Blob([new XMLSerializer().serializeToString(file)], { type: 'image/svg+xml' });
}
