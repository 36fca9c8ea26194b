// How the console's requests are sent, and what becomes of their answers.
import { ask, clearError, showError, showFailedPart, toast } from './feedback.js';

const page = document.documentElement;
const SESSION_ENDED = 499;

export const OFFLINE = { detail: page.dataset.offline };
export const HEADERS = { 'X-Requested-With': 'JavaScript', 'Waymark-Workspace': page.dataset.workspace };

/** An upload carries its other fields as one query string, which the server reads like any form. */
export function fieldsOf(entries) {
  return new URLSearchParams([...entries].filter(([, value]) => typeof value === 'string')).toString();
}

/** The problem in a refusal. A session that has ended is renewed by loading the page again. */
export function problemIn(status, body) {
  if (status === SESSION_ENDED) location.reload();
  try {
    return { ...OFFLINE, ...JSON.parse(body) };
  } catch {
    return OFFLINE;
  }
}

function on(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => handle(event.detail, event));
}

on('confirm', ({ elt, triggeringEvent, issueRequest }, event) => {
  const question = (triggeringEvent?.submitter ?? elt).dataset.confirm;
  if (!question) return;
  event.preventDefault();
  ask(question).then((agreed) => agreed && issueRequest(true));
});

on('configRequest', ({ elt, headers, formData, triggeringEvent }) => {
  Object.assign(headers, HEADERS);
  // Asking the question moves the focus, after which htmx no longer knows the button.
  const button = triggeringEvent?.submitter;
  if (button?.name) formData.set(button.name, button.value);
  if (elt.hasAttribute('hx-encoding')) formData.set('fields', fieldsOf(formData));
});

const isPoll = (element) => element.getAttribute('hx-trigger')?.startsWith('every');

on('beforeRequest', ({ elt }, event) => {
  // A second press must not make a second link.
  const isRepeat = elt.hasAttribute('hx-post') && elt.classList.contains('htmx-request');
  if ((isPoll(elt) && document.hidden) || isRepeat) event.preventDefault();
  else if (elt.matches('form')) clearError(elt);
});

// Drawing a part again loses the focus, the selection and what was typed, so a poll does it only for news.
on('beforeSwap', (swap) => {
  const part = swap.requestConfig.elt;
  if (!isPoll(part)) return;
  const fresh = new DOMParser().parseFromString(swap.serverResponse, 'text/html').getElementById(part.id);
  const isInUse = part.querySelector('details[open]') || document.querySelector('dialog[open]');
  if (!fresh || isInUse || fresh.textContent === part.textContent) swap.shouldSwap = false;
});

function fail(source, problem) {
  if (source.matches('[data-quiet]')) return;
  if (source.matches('form')) showError(source, problem);
  else if (source.getAttribute('hx-trigger')?.includes('retry')) showFailedPart(source, problem);
  else toast(problem.detail, true);
}

on('responseError', ({ elt, xhr }) => {
  if (xhr.status !== SESSION_ENDED || !elt.matches('[data-quiet]')) fail(elt, problemIn(xhr.status, xhr.responseText));
});
on('sendError', ({ elt }) => fail(elt, OFFLINE));

on('beforeOnLoad', ({ elt, target, xhr }) => {
  if (xhr.status >= 300) return;
  if (elt.matches('[data-reset]')) elt.reset();
  if (elt.matches('[data-keeps-address]') || target.matches('[data-keeps-address]')) {
    const filled = [...new URL(xhr.responseURL).searchParams].filter(([, value]) => value);
    history.replaceState(null, '', location.pathname + (filled.length ? `?${new URLSearchParams(filled)}` : '') + location.hash);
  }
  const notice = xhr.getResponseHeader('Console-Notice');
  if (notice) finish(decodeURIComponent(notice), xhr.getResponseHeader('Console-Next'));
});

async function finish(notice, next) {
  if (next) {
    sessionStorage.setItem('notice', notice);
    location.assign(next);
    return;
  }
  try {
    await htmx.ajax('GET', location.pathname + location.search, { target: '#main', select: '#main', swap: 'outerHTML' });
  } finally {
    toast(notice);
    document.dispatchEvent(new Event('redrawn'));
  }
}

const carried = sessionStorage.getItem('notice');
sessionStorage.removeItem('notice');
if (carried) toast(carried);
