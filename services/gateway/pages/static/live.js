// Keeps a page current. The server renders everything; this only swaps in what has changed.
const POLL_MS = 10_000;
const REST_MS = 1_000;
const served = new WeakMap();
const onAir = document.getElementById("on-air");

function remember(element) {
  served.set(element, element.outerHTML);
  return element;
}

// An unchanged child stays in place, and so does whatever the reader had open or selected in it.
function reconcile(region, fresh) {
  const opened = [...region.querySelectorAll("details[id][open]")].map((one) => one.id);
  const kept = new Map([...region.children].map((child) => [served.get(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const same = kept.get(child.outerHTML);
    kept.delete(child.outerHTML);
    return same ?? remember(child);
  });
  for (const child of [...region.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (region.children[place] !== child) region.insertBefore(child, region.children[place] ?? null);
  });
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
}

async function fetchAgain() {
  const reply = await fetch(location.pathname + location.search);
  if (reply.status === 404) return location.reload();
  if (!reply.ok) throw new Error(reply.statusText);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const region of document.querySelectorAll("[data-live]")) {
    const match = fresh.getElementById(region.id);
    if (match) reconcile(region, match);
  }
}

// A burst of events costs one request a second, and the last of them is never missed.
let due = false;
let busy = false;

async function refresh() {
  due = true;
  if (busy) return;
  busy = true;
  while (due && !document.hidden) {
    due = false;
    const failed = await fetchAgain().then(() => false, () => true);
    due ||= failed;
    await new Promise((done) => setTimeout(done, failed ? POLL_MS : REST_MS));
  }
  busy = false;
}

// A browser allows six connections to a server, so a hidden tab gives its own back.
let stream;

function listen() {
  stream?.close();
  onAir.hidden = true;
  if (document.hidden) return;
  const own = (stream = new EventSource(document.body.dataset.events));
  own.onopen = () => (onAir.hidden = false);
  own.onerror = () => {
    onAir.hidden = true;
    // It reconnects by itself after a lost connection, but not after a refusal.
    if (own.readyState !== EventSource.CLOSED) return;
    refresh();
    setTimeout(listen, POLL_MS);
  };
  own.addEventListener("desk", refresh);
  own.addEventListener("dispatch", (event) => {
    document.getElementById("crier").textContent = `Dispatch ${event.lastEventId} has arrived.`;
  });
}

// Without this script a sentence opens by becoming the page's target, which scrolls.
function toggleEvidence(event) {
  const sentence = event.target.closest(".sentence");
  if (!sentence || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const open = sentence.matches('[aria-expanded="true"], :target:not([aria-expanded])');
  sentence.setAttribute("aria-expanded", !open);
}

for (const child of document.querySelectorAll("[data-live] > *")) remember(child);
document.addEventListener("click", toggleEvidence);
if (document.body.dataset.events) {
  document.addEventListener("visibilitychange", listen);
  listen();
} else if ("polls" in document.body.dataset) {
  setInterval(refresh, POLL_MS);
}
