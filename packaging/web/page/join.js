// Leads from a table's link to the game. A stored release may be too old to join a table, so the
// server's is fetched first; the game then takes it as it starts.

async function fetchLatestRelease() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing;
  while (worker?.state === "installing")
    await new Promise((changed) => worker.addEventListener("statechange", changed));
}

function joinTable() {
  const query = new URLSearchParams(location.search);
  query.set("join", location.pathname.slice(-6));
  location.replace(`./?${query}`);
}

fetchLatestRelease().then(joinTable, joinTable);
