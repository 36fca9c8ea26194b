// Shades a world map by the list of countries beside it. The outlines are JQVMap's, and are loaded only where they are shown.
const SVG = 'http://www.w3.org/2000/svg';
let world;

/** The file is a plug-in's, and hands its outlines to whatever has that plug-in's name. */
function loadWorld() {
  return new Promise((loaded) => {
    window.jQuery = { fn: { vectorMap: (action, name, map) => loaded(map) } };
    document.head.append(Object.assign(document.createElement('script'), { src: '/webjars/jqvmap/dist/maps/jquery.vmap.world.js' }));
  });
}

document.addEventListener('htmx:afterSettle', async () => {
  const map = document.querySelector('svg.world:empty');
  if (!map) return;
  const { paths } = await (world ??= loadWorld());
  const rows = new Map([...document.querySelectorAll('#by-country [data-value]')].map((row) => [row.dataset.value.toLowerCase(), row]));
  map.replaceChildren(...Object.entries(paths).map(([code, { path }]) => {
    const shape = document.createElementNS(SVG, 'path');
    const row = rows.get(code);
    shape.setAttribute('d', path);
    if (row) {
      shape.classList.add('people');
      shape.setAttribute('fill-opacity', 0.3 + 0.007 * row.dataset.share);
      shape.appendChild(document.createElementNS(SVG, 'title')).textContent = [...row.querySelectorAll('span')].map((part) => part.textContent).join(': ');
      shape.addEventListener('click', () => row.click());
    }
    return shape;
  }));
});
