// A browser opens six connections to a server, for all its tabs. So only the tab that was used last holds any open.

const channel = openChannel();
const roles = new Map();

channel?.addEventListener("message", ({ data: role }) => roles.get(role)?.abort());

/** Firefox refuses one where cookies are blocked. */
function openChannel() {
  try {
    return new BroadcastChannel("tapis");
  } catch {
    return null;
  }
}

/** Says a word to the other tabs. */
export function tell(word) {
  channel?.postMessage(word);
}

export function listen(word, react) {
  channel?.addEventListener("message", ({ data }) => data === word && react());
}

/** Takes a role from whichever tab has it. The signal aborts when another takes it in turn. */
export function take(role) {
  if (!holding(role)) {
    roles.set(role, new AbortController());
    tell(role);
  }
  return holding(role);
}

/** The role's signal, or null if it is not ours. */
export function holding(role) {
  const signal = roles.get(role)?.signal;
  return signal && !signal.aborted ? signal : null;
}

function comeToFront() {
  if (!document.hidden) take("front");
  else if (!channel) roles.get("front")?.abort(); // no other tab can ask for it
}

for (const type of ["focus", "visibilitychange", "pointerdown", "keydown"]) addEventListener(type, comeToFront);
comeToFront();
