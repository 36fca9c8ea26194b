// Suggests the workspace's tags in a field that takes several, with commas between them.
import { element } from './feedback.js';
import { HEADERS } from './requests.js';

const suggestions = document.body.appendChild(element('datalist', { id: 'known-tags' }));
let known;

async function suggest({ target }) {
  if (target.getAttribute('list') !== suggestions.id) return;
  known ??= fetch('/tags.json', { headers: HEADERS }).then((answer) => (answer.ok ? answer.json() : []), () => []);
  const tags = await known;
  const earlier = target.value.replace(/[^,，、]*$/, '');
  const typed = earlier.split(/[,，、]/).map((tag) => tag.trim());
  suggestions.replaceChildren(...tags.filter((tag) => !typed.includes(tag)).map((tag) => new Option('', earlier ? `${earlier} ${tag}` : tag)));
}

document.addEventListener('focusin', suggest);
document.addEventListener('input', suggest);
document.addEventListener('redrawn', () => (known = undefined));
document.addEventListener('linksChanged', () => (known = undefined));
