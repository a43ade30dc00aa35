// A key presses the button that names it in aria-keyshortcuts, in the open panel if there is one.
addEventListener("keydown", (event) => {
  if (event.repeat || event.altKey || event.target.matches("input:not([type=checkbox], [type=radio]), textarea, select")) return;
  let wanted = event.key?.toUpperCase();
  if (event.ctrlKey || event.metaKey) {
    if (wanted !== "Z") return;
    if (event.shiftKey) wanted = "Y";
  }
  const within = document.querySelector("[role=dialog]") ?? document;
  const button = within.querySelector(`[aria-keyshortcuts~="${CSS.escape(wanted)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
