// The moderator's keys. They act only on the case that has the focus, and never while typing.
const cases = () => [...document.querySelectorAll('.case')];
let position = 0;

// After a decision the next case takes the focus, and must not get a second press that was meant for the first.
const READING_MILLISECONDS = 1500;
let decided = { key: '', at: 0 };

function focusCase() {
  const all = cases();
  position = Math.max(0, Math.min(position, all.length - 1));
  all[position]?.focus();
}

document.addEventListener('focusin', ({ target }) => {
  if (target.closest('.case')) position = cases().indexOf(target.closest('.case'));
});

document.addEventListener('keydown', (event) => {
  const current = event.target.closest('.case');
  if (!current || event.target.matches('input') || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === 'j' || key === 'k') {
    position += key === 'j' ? 1 : -1;
    decided = { key: '', at: 0 };
    focusCase();
  } else if (!event.repeat && (key !== decided.key || Date.now() - decided.at > READING_MILLISECONDS)) {
    const button = current.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (button) decided = { key, at: Date.now() };
    button?.click();
  }
});

document.addEventListener('redrawn', () => {
  decided.at = Date.now();
  focusCase();
});
focusCase();
