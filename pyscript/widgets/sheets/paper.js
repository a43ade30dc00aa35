// The place where a sheet is drawn for printing.
const host = window.rulewright;
const paper = host.addToPage("div", { id: "rw-paper" });
// In pixels: the 250 mm of a page that A4 and Letter share.
const PAGE_HEIGHT = (250 / 25.4) * 96;

// The type shrinks until the sheet fits.
host.fitPaper = () => {
  const sheet = paper.firstChild;
  paper.classList.add("measured");
  for (let size = 11; sheet && size > 3; size -= 0.5) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.offsetHeight <= PAGE_HEIGHT) break;
  }
  paper.classList.remove("measured");
};

host.print = () => void setTimeout(() => print());
