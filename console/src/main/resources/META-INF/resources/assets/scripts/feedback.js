// Notices, questions and errors. All of it is set as text, never as markup.
const TOAST_MILLISECONDS = 8000;
let toastTimer;

/** `extra` is a button or a link that follows the text. */
export function toast(text, isError = false, extra = '') {
  const box = document.getElementById('toast');
  box.replaceChildren(text, ' ', extra);
  box.classList.toggle('bad', isError);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MILLISECONDS * (extra ? 4 : 1));
}

export function ask(question) {
  const dialog = document.getElementById('confirm');
  document.getElementById('question').textContent = question;
  dialog.returnValue = 'no';
  dialog.showModal();
  return new Promise((answer) => dialog.addEventListener('close', () => answer(dialog.returnValue === 'yes'), { once: true }));
}

export function element(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

export function clearError(form) {
  form.querySelector('.error')?.remove();
  const input = form.querySelector('[aria-invalid]');
  input?.removeAttribute('aria-invalid');
  input?.removeAttribute('aria-describedby');
}

/** Signing in elsewhere leaves this page as it is. */
export function wayOut({ signIn }) {
  return signIn ? element('a', { href: '/sign-in', target: '_blank', textContent: document.documentElement.dataset.signIn }) : '';
}

export function unfold(inner) {
  for (let folded = inner.closest('details'); folded; folded = folded.parentElement.closest('details')) folded.open = true;
}

let errors = 0;

/** Puts a problem at the field that it names, or else at the end of the form. */
export function showError(form, problem) {
  const { field = '', detail } = problem;
  clearError(form);
  const message = element('span', { className: 'error', id: `error-${++errors}`, role: 'alert', textContent: detail });
  if (problem.signIn) message.append(' ', wayOut(problem));
  const input = form.querySelector(`.field [name="${CSS.escape(field.split(/[.[]/)[0])}"]`);
  if (!input) {
    (form.querySelector('[data-errors]') ?? form).append(message);
    message.scrollIntoView({ block: 'nearest' });
    return;
  }
  input.after(message);
  input.setAttribute('aria-invalid', 'true');
  input.setAttribute('aria-describedby', message.id);
  unfold(input);
  input.focus();
}

/** Puts a problem, and a way to retry, where a part of the page was to be. */
export function showFailedPart(part, problem) {
  const retry = element('button', { type: 'button', textContent: document.documentElement.dataset.retry });
  retry.addEventListener('click', () => htmx.trigger(part, 'retry'));
  const box = element('div', { className: 'card empty', role: 'alert' });
  box.append(element('p', { textContent: problem.detail }), wayOut(problem), retry);
  part.replaceChildren(box);
}
