/** Runs in the page, so it can use nothing from outside itself. */
export function measureLayout() {
  const root = document.scrollingElement ?? document.documentElement;
  const excess = Math.max(0, root.scrollWidth - root.clientWidth);
  const hasViewportTag = /device-width|initial-scale/i.test(document.querySelector('meta[name="viewport" i]')?.content);
  const layout = { path: location.pathname, excess, widest: '', hasViewportTag };
  if (excess === 0) return layout;

  const rightToLeft = getComputedStyle(document.body ?? root).direction === 'rtl';
  const beyond = ({ left, right }) => (rightToLeft ? -(left + scrollX) : right + scrollX - root.clientWidth);
  const text = document.createRange();
  let widest = { element: document.body ?? root, by: 0 };
  // Outer elements come first and win a tie, so a table is named and not its last cell.
  const elements = [widest.element];
  for (const element of elements) {
    const { position, overflowX } = getComputedStyle(element);
    if (position === 'fixed') continue;
    const boxes = [element.getBoundingClientRect()];
    for (const child of overflowX === 'visible' || element === document.body ? element.childNodes : []) {
      if (child.nodeType === Node.ELEMENT_NODE) elements.push(child);
      if (child.nodeType !== Node.TEXT_NODE) continue;
      text.selectNode(child);
      boxes.push(text.getBoundingClientRect());
    }
    const by = Math.max(...boxes.map(beyond));
    if (by > widest.by) widest = { element, by };
  }
  const { localName, id, classList } = widest.element;
  const marks = id ? [`#${id}`] : [...classList].slice(0, 3).map((name) => `.${name}`);
  return { ...layout, widest: [localName, ...marks].join('') };
}
