// What every page does. Pages ask for behaviour with data- attributes, since the content policy allows no inline script.
import { toast } from './feedback.js';
import './requests.js';
import './cases.js';
import './map.js';
import './rows.js';
import './tags.js';
import './send.js';

const LARGEST_UPLOAD = 64 * 1024 * 1024;
const page = document.documentElement;

/** The server writes times in the viewer's zone, which only the browser knows. */
function reportTimeZone() {
  const cookie = `zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
  const isSet = () => document.cookie.split('; ').includes(cookie);
  if (isSet()) return;
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
  if (isSet() && cookie !== `zone=${encodeURIComponent(page.dataset.zone)}`) location.reload();
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(page.dataset.copied);
  } catch {
    // There is no clipboard over plain http, so offer the text to be copied by hand.
    prompt('', text);
  }
}

document.addEventListener('click', ({ target }) => {
  const copier = target.closest('[data-copy]');
  if (copier) copy(copier.dataset.copy);
  const saver = target.closest('[data-save]');
  if (saver) saver.href = URL.createObjectURL(new Blob([document.getElementById(saver.dataset.save).content.textContent], { type: 'text/csv' }));
  const toggle = target.closest('[data-toggle]');
  toggle?.setAttribute('aria-expanded', toggle.getAttribute('aria-expanded') !== 'true');
});

document.addEventListener('input', ({ target }) => {
  if (target.matches('[data-tick-all]')) {
    target.form.querySelectorAll('[name=link]').forEach((box) => (box.checked = target.checked));
  }
  if (target.dataset.narrows) {
    const words = target.value.toLowerCase().split(/\s+/);
    for (const item of document.querySelectorAll(target.dataset.narrows)) {
      const text = `${item.id} ${item.firstElementChild.textContent}`.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
  }
  if (target.dataset.tooLarge) {
    target.setCustomValidity(target.files[0]?.size > LARGEST_UPLOAD ? target.dataset.tooLarge : '');
    target.reportValidity();
  }
  // A preview is of the form as it was.
  const stale = target.form?.dataset.clears;
  if (stale) document.querySelector(stale).replaceChildren();
});

reportTimeZone();
