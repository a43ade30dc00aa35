// How safe the saves are in this browser.
const host = window.rulewright;
const askBeforeLeaving = (event) => event.preventDefault();

host.onIphoneHomeScreen = navigator.standalone === true;

host.isPersistent = (then) => {
  navigator.storage?.persisted?.().then((granted) => host.later(0, () => then(granted)));
};

host.warnBeforeLeaving = (on) => {
  if (on) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
};
