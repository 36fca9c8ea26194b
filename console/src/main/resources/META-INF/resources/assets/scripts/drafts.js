// Keeps what was typed, and what is shown only once, when the page is drawn again after another action.
import { unfold } from './feedback.js';

const keyOf = (form) => `${form.id} ${form.getAttribute('hx-post') ?? form.getAttribute('action')}`;
const formsIn = (main) => [...main.querySelectorAll('form[hx-post]:not([data-fresh]), form[action]')];

document.addEventListener('input', ({ target }) => target.form?.toggleAttribute('data-typed', true));
document.addEventListener('reset', ({ target }) => target.toggleAttribute('data-typed', false));

/** Notes what the page holds now, but for the form that was just sent. Returns the function that puts it back. */
export function keepDrafts(sent) {
  const main = document.getElementById('main');
  const drafts = formsIn(main).filter((form) => form !== sent && form.hasAttribute('data-typed'));
  const secrets = new Map([...main.querySelectorAll('[aria-live][id]:has([data-once])')].map((box) => [box.id, [...box.children]]));
  return () => {
    const forms = formsIn(document.getElementById('main'));
    for (const draft of drafts) {
      const fresh = forms.find((form) => keyOf(form) === keyOf(draft));
      if (!fresh || fresh === draft) continue;
      // These describe the page as it is drawn now, such as a link's version.
      draft.querySelectorAll('[data-current]').forEach((old) => old.remove());
      draft.prepend(...fresh.querySelectorAll('[data-current]'));
      fresh.replaceWith(draft);
      htmx.process(draft);
      unfold(draft);
    }
    secrets.forEach((children, id) => {
      const box = document.getElementById(id);
      if (box) unfold(box);
      (box ?? document.getElementById('main')).prepend(...children);
    });
  };
}

// A second secret goes above the first.
document.addEventListener('htmx:beforeSwap', ({ detail }) => {
  if (detail.target.matches('[aria-live]:has([data-once])')) detail.swapOverride = 'afterbegin';
});

// A field that the browser refuses must be in sight, or the form fails in silence.
document.addEventListener('invalid', ({ target }) => unfold(target), true);
