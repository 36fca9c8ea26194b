// Notices, questions and errors. All of it is set as text, never as markup.
const TOAST_MILLISECONDS = 8000;
let toastTimer;

export function toast(text, isError = false) {
  const box = document.getElementById('toast');
  box.textContent = text;
  box.classList.toggle('bad', isError);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MILLISECONDS);
}

export function ask(question) {
  const dialog = document.getElementById('confirm');
  document.getElementById('question').textContent = question;
  dialog.returnValue = 'no';
  dialog.showModal();
  return new Promise((answer) => dialog.addEventListener('close', () => answer(dialog.returnValue === 'yes'), { once: true }));
}

function element(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

export function clearError(form) {
  form.querySelector('.error')?.remove();
  const input = form.querySelector('[aria-invalid]');
  input?.removeAttribute('aria-invalid');
  input?.removeAttribute('aria-describedby');
}

let errors = 0;

/** Puts a problem at the field that it names, or else at the end of the form. */
export function showError(form, { field = '', detail }) {
  clearError(form);
  const message = element('span', { className: 'error', id: `error-${++errors}`, role: 'alert', textContent: detail });
  const input = form.querySelector(`.field [name="${CSS.escape(field.split(/[.[]/)[0])}"]`);
  if (!input) {
    form.append(message);
    return;
  }
  input.after(message);
  input.setAttribute('aria-invalid', 'true');
  input.setAttribute('aria-describedby', message.id);
  input.closest('details')?.setAttribute('open', '');
  input.focus();
}

/** Puts a problem, and a way to retry, where a part of the page was to be. */
export function showFailedPart(part, { detail }) {
  const retry = element('button', { type: 'button', textContent: document.documentElement.dataset.retry });
  retry.addEventListener('click', () => htmx.trigger(part, 'retry'));
  const box = element('div', { className: 'card empty', role: 'alert' });
  box.append(element('p', { textContent: detail }), retry);
  part.replaceChildren(box);
}
