// Lists of rows in a form, such as a link's rules. The server reads them in the page's order.
document.addEventListener('click', ({ target }) => {
  const row = target.closest('[data-row]');
  if (target.dataset.add) {
    target.before(document.getElementById(target.dataset.add).content.cloneNode(true));
    target.previousElementSibling.querySelector('select, input').focus();
  } else if (target.matches('[data-remove]')) {
    row.parentElement.lastElementChild.focus();
    row.remove();
  } else if (target.matches('[data-move-up]') && row.previousElementSibling?.matches('[data-row]')) {
    row.after(row.previousElementSibling);
  }
});

document.addEventListener('change', ({ target }) => {
  const example = target.selectedOptions?.[0]?.dataset.example;
  if (example) target.nextElementSibling.placeholder = example;
});
