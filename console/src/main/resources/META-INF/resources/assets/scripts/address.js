// Keeps the address true to the page: it names the workspace, and Back returns to the earlier filter.
const workspace = document.documentElement.dataset.addressWorkspace;

export function inWorkspace(address) {
  const url = new URL(address, location.href);
  if (workspace && !url.searchParams.has('w')) url.searchParams.set('w', workspace);
  return url;
}

/** Shows in the address the query that a part of the page was loaded with. */
export function follow(loaded, isStep) {
  const filled = [...new URL(loaded).searchParams].filter(([, value]) => value);
  const url = inWorkspace(`${location.pathname}${filled.length ? `?${new URLSearchParams(filled)}` : ''}${location.hash}`);
  history[isStep && url.href !== location.href ? 'pushState' : 'replaceState'](null, '', url);
  shown = location.search;
}

history.replaceState(null, '', inWorkspace(location.href));
let shown = location.search;

addEventListener('popstate', () => location.search !== shown && location.reload());

document.addEventListener('formdata', ({ target, formData }) => {
  if (workspace && target.method === 'get' && !target.hasAttribute('hx-post')) formData.set('w', workspace);
});
