// How the console's requests are sent, and what becomes of their answers.
import { follow, inWorkspace } from './address.js';
import { keepDrafts } from './drafts.js';
import { ask, clearError, element, showError, showFailedPart, toast, wayOut } from './feedback.js';

const page = document.documentElement;
const SESSION_ENDED = 499;

export const OFFLINE = { detail: page.dataset.offline };
export const HEADERS = { 'X-Requested-With': 'JavaScript', 'Waymark-Workspace': page.dataset.workspace };

/** An upload carries its other fields as one query string, which the server reads like any form. */
export function fieldsOf(entries) {
  return new URLSearchParams([...entries].filter(([, value]) => typeof value === 'string')).toString();
}

/** The problem in a refusal.  */
export function problemIn(status, body) {
  if (status === SESSION_ENDED) return { detail: page.dataset.ended, signIn: true };
  try {
    return { ...OFFLINE, ...JSON.parse(body) };
  } catch {
    return OFFLINE;
  }
}

function on(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => handle(event.detail, event));
}

/** A button has its question, or the address of one that must be worked out. A # in it counts the ticked rows. */
async function questionOf({ dataset, form }) {
  if (!dataset.confirmFrom) return dataset.counts ? dataset.confirm.replace('#', form.querySelectorAll(dataset.counts).length) : dataset.confirm;
  const answer = await fetch(dataset.confirmFrom, { headers: HEADERS });
  if (!answer.ok) throw problemIn(answer.status, await answer.text());
  return answer.text();
}

on('confirm', ({ elt, triggeringEvent, issueRequest }, event) => {
  const button = triggeringEvent?.submitter ?? elt;
  if (!button.dataset.confirm && !button.dataset.confirmFrom) return;
  event.preventDefault();
  questionOf(button).then(ask).then((agreed) => agreed && issueRequest(true), (problem) => fail(elt, { ...OFFLINE, ...problem }));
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
  const isInUse = part.querySelector('details[open], [data-typed]') || document.querySelector('dialog[open]');
  if (!fresh || isInUse || fresh.textContent === part.textContent) swap.shouldSwap = false;
});

function fail(source, problem) {
  if (source.matches('[data-quiet]')) return;
  if (source.matches('form')) showError(source, problem);
  else if (source.getAttribute('hx-trigger')?.includes('retry')) showFailedPart(source, problem);
  else toast(problem.detail, true, wayOut(problem));
}

on('responseError', ({ elt, xhr }) => fail(elt, problemIn(xhr.status, xhr.responseText)));
on('sendError', ({ elt }) => fail(elt, OFFLINE));

on('beforeOnLoad', ({ elt, target, xhr }) => {
  if (xhr.status >= 300) return;
  if (elt.matches('[data-reset]')) elt.reset();
  if (elt.matches('[data-keeps-address]') || target.matches('[data-keeps-address]')) {
    follow(xhr.responseURL, target.matches('[data-keeps-address]') && elt !== target);
  }
  const notice = xhr.getResponseHeader('Console-Notice');
  if (notice) finish(decodeURIComponent(notice), xhr.getResponseHeader('Console-Next'), xhr.getResponseHeader('Console-Undo'), elt);
});

function undoButton(path) {
  const button = element('button', { type: 'button', textContent: page.dataset.undo });
  button.addEventListener('click', () => htmx.ajax('POST', path, { source: button, swap: 'none' }));
  return button;
}

async function finish(notice, next, undo, sent) {
  if (next) {
    sessionStorage.setItem('notice', notice);
    // Teams are no workspace's, and the viewer may just have left this one.
    location.assign(next.startsWith('/teams') ? next : inWorkspace(next));
    return;
  }
  const restore = keepDrafts(sent);
  try {
    await htmx.ajax('GET', location.pathname + location.search, { target: '#main', select: '#main', swap: 'outerHTML' });
  } finally {
    restore();
    toast(notice, false, undo ? undoButton(undo) : '');
    document.dispatchEvent(new Event('redrawn'));
  }
}

const carried = sessionStorage.getItem('notice');
sessionStorage.removeItem('notice');
if (carried) toast(carried);
