// Makes tabs of each run of `=== "Title"` blocks, which otherwise stand one below the other.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

function makeTabs(set) {
  const panels = [...set.children];
  const list = document.createElement("div");
  list.className = "tab-list";
  list.role = "tablist";
  const buttons = panels.map((panel, at) => {
    const button = document.createElement("button");
    button.type = "button";
    button.role = "tab";
    button.textContent = panel.firstElementChild.textContent;
    button.addEventListener("click", () => show(at));
    button.addEventListener("keydown", ({ key }) => {
      if (key in STEPS) show((at + STEPS[key] + panels.length) % panels.length).focus();
    });
    panel.role = "tabpanel";
    panel.ariaLabel = button.textContent;
    return button;
  });

  function show(chosen) {
    panels.forEach((panel, at) => {
      panel.classList.toggle("shown", at === chosen);
      buttons[at].ariaSelected = String(at === chosen);
      buttons[at].tabIndex = at === chosen ? 0 : -1;
    });
    return buttons[chosen];
  }

  function showLinkedPanel() {
    const target = document.querySelector(":target");
    const at = panels.findIndex((panel) => panel.contains(target));
    if (at < 0) return;
    show(at);
    target.scrollIntoView();
  }

  list.append(...buttons);
  set.prepend(list);
  show(0);
  showLinkedPanel();
  addEventListener("hashchange", showLinkedPanel);
}

document.querySelectorAll(".tab-set").forEach(makeTabs);
