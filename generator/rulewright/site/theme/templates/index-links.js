for (const type of ["pointerdown", "focusin", "click"]) {
  addEventListener(type, ({ target }) => {
    const link = target.closest?.("a[href]");
    if (link?.origin === location.origin && link.pathname.endsWith("/")) link.pathname += "index.html";
  }, true);
}
