// An entry of a long list has a row in its chapter and stands in full on a page of its own. Either address finds it.
(() => {
  const list = document.currentScript.dataset.list;
  const follow = () => {
    const target = document.getElementById(location.hash.slice(1));
    const home = target?.matches("[data-moved]") && target.querySelector("a");
    if (home) location.replace(home.href);
    else if (list && location.hash && !target) location.replace(list + location.hash);
  };
  addEventListener("hashchange", follow);
  follow();
})();
