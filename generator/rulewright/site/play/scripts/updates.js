// Registers the service worker, and offers a new build once the whole of it has been downloaded.
const RETRY_SECONDS = { first: 20, longest: 600 };

async function stayOffline() {
  const workers = navigator.serviceWorker;
  if (!workers || location.protocol === "file:") return;
  let controlled = Boolean(workers.controller);
  const firstVisit = !controlled;
  let registration = null;
  let retry = { timer: 0, seconds: RETRY_SECONDS.first };
  let lastFailure = "";

  const offer = () => {
    if (!registration?.waiting || !registration.active) return;
    notify(_("A new version of these rules is ready."), _("Update"), () => registration.waiting?.postMessage({ update: true }));
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);

  // A browser forgets a worker whose first install failed, so each try registers it again.
  async function check() {
    if (document.hidden && registration) return;
    registration = await workers.register(new URL("sw.js", root), { updateViaCache: "none" }).catch(() => registration);
    if (!registration) return;
    registration.onupdatefound = follow;
    follow();
    offer();
    if (registration.active && !registration.installing) registration.update().catch(() => {});
  }

  // The worker has no catalog, so it sends the kind of failure, and a file's path or the browser's own message.
  function causeOf({ kind, failed: path }) {
    if (kind === "Missing") return _("the host does not have {path}", { path });
    if (kind === "Altered") return _("{path} on the host is altered, or is from another build", { path });
    if (kind === "TypeError") return _("the connection was lost");
    return kind === "QuotaExceededError" ? _("this device has no room for it") : path;
  }

  function failed(cause) {
    const message = controlled
      ? _("A new version of these rules could not be downloaded: {cause}.", { cause })
      : _("This site does not work offline yet: {cause}.", { cause });
    const tryAgain = () => {
      lastFailure = "";
      check();
    };
    if (cause !== lastFailure) notify(message, _("Try again"), tryAgain);
    lastFailure = cause;
    clearTimeout(retry.timer);
    retry = { timer: setTimeout(check, 1000 * retry.seconds), seconds: Math.min(2 * retry.seconds, RETRY_SECONDS.longest) };
  }

  workers.onmessage = ({ data }) => {
    if (data.failed) failed(causeOf(data));
    else if (firstVisit) notify(_("This site now works offline."));
  };
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  // An installed app is rarely reloaded, so it also checks whenever it comes back to the front.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  // Storing the site keeps a phone busy, so the worker waits while someone is tapping or typing.
  for (const kind of ["click", "input"]) addEventListener(kind, () => registration?.installing?.postMessage({ pause: true }), true);
  await check();
}
