// A campaign's upload. The answer is one JSON line for each batch: the progress, and the next piece of the file.
import { inWorkspace } from './address.js';
import { clearError, showError } from './feedback.js';
import { HEADERS, OFFLINE, fieldsOf, problemIn } from './requests.js';

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

function offer(panel, pieces, fileName, campaign) {
  const file = panel.querySelector('[data-file]');
  URL.revokeObjectURL(file.href);
  file.href = URL.createObjectURL(new Blob(pieces, { type: 'text/csv' }));
  file.download = `${fileName.replace(/\.[^.]*$/, '')}-links.csv`;
  panel.querySelector('[data-campaign]').href = inWorkspace(`/campaigns/${encodeURIComponent(campaign.trim())}`);
  panel.querySelector('.actions').hidden = false;
  file.focus();
}

/** Returns the problem that stopped it, if any. Only a whole file is offered. */
async function send(form, panel, button) {
  if (button?.name) form.elements[button.name][0].value = button.value;
  const body = new FormData(form);
  body.set('fields', fieldsOf(body));
  document.getElementById('choose').replaceChildren();
  const response = await fetch(form.action, { method: 'POST', headers: HEADERS, body });
  if (!response.ok) return problemIn(response.status, await response.text());
  if (response.headers.get('Content-Type').startsWith('text/html')) {
    panel.hidden = true;
    htmx.swap('#choose', await response.text(), { swapStyle: 'innerHTML' });
    return undefined;
  }
  const pieces = [];
  for await (const line of linesOf(response)) {
    if (line.detail) return line;
    pieces.push(new Blob([line.csv]));
    Object.assign(panel.querySelector('progress'), { max: line.total, value: line.done });
    panel.querySelector('[role=status]').textContent = line.status;
    if (line.done === line.total) return offer(panel, pieces, body.get('file').name, body.get('campaign'));
  }
  return OFFLINE;
}

document.addEventListener('submit', async (event) => {
  const form = event.target;
  if (form.id !== 'send') return;
  event.preventDefault();
  if (form.classList.contains('htmx-request')) return;
  const panel = document.getElementById('sending');
  clearError(form);
  form.classList.add('htmx-request');
  panel.hidden = false;
  panel.querySelector('.actions').hidden = true;
  panel.querySelector('progress').removeAttribute('value');
  panel.querySelector('[role=status]').replaceChildren();
  const problem = await send(form, panel, event.submitter).catch(() => OFFLINE);
  form.classList.remove('htmx-request');
  if (problem) {
    panel.hidden = problem.nothingMade || !panel.querySelector('progress').hasAttribute('value');
    showError(form, problem);
  }
  htmx.trigger(document.body, 'sent');
});
