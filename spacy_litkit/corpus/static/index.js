// Sorting and filtering of the table of books.
const bookRows = [...document.querySelectorAll("#books tbody tr")];

function sortBooks(heading) {
  const numeric = heading.classList.contains("numeric");
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : numeric;
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");

  const value = (row) => {
    const cell = row.cells[heading.cellIndex];
    return numeric ? cell.dataset.value : cell.textContent.trim();
  };
  const order = (a, b) => (numeric ? a - b : a.localeCompare(b)) * (descending ? -1 : 1);
  // Empty cells go last either way.
  bookRows.sort((a, b) => !value(a) - !value(b) || order(value(a), value(b)));
  document.querySelector("#books tbody").append(...bookRows);
}

for (const button of document.querySelectorAll("#books thead button")) {
  button.addEventListener("click", () => sortBooks(button.parentElement));
}

document.querySelector("#filter")?.addEventListener("input", (event) => {
  const fold = (text) => text.toLowerCase().replaceAll("’", "'");
  const wanted = fold(event.target.value.trim());
  for (const row of bookRows) row.hidden = !fold(row.textContent).includes(wanted);
});
