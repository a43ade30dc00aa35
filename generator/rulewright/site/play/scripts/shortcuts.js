// A key presses the button that names it in aria-keyshortcuts, in the open panel if there is one.
addEventListener("keydown", (event) => {
  if (event.repeat || event.altKey || event.target.matches("input:not([type=checkbox], [type=radio]), textarea, select")) return;
  const letter = event.key?.toUpperCase(), withControl = event.ctrlKey || event.metaKey;
  if (withControl && letter !== "Z") return;
  const wanted = withControl ? (event.shiftKey ? "Y" : "Z") : letter;
  const within = document.querySelector("[role=dialog]") ?? document;
  const button = [...within.querySelectorAll("[aria-keyshortcuts]")].find((each) => each.getAttribute("aria-keyshortcuts").split(" ").includes(wanted));
  if (!button) return;
  event.preventDefault();
  button.click();
});
