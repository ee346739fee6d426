// Inlined, because the styles need these before anything is drawn, and Python should not wait.
{
  const { dataset } = document.documentElement;
  // A browser will not load modules or workers from a file.
  dataset.script = location.protocol === "file:" ? "file" : "on";
  if (location.search) dataset.linked = "";
  if (!("popover" in HTMLElement.prototype)) dataset.dated = "";

  const { root, worker: address, houseRules } = document.currentScript.dataset;
  try {
    // The first release kept one choice for the whole origin.
    const key = `crux-theme:${new URL(root, location.href).pathname}`;
    dataset.theme = localStorage.getItem(key) ?? localStorage.getItem("crux-theme") ?? "";
  } catch {}

  // worker/from-page.ts reads this.
  window.workerName = JSON.stringify({ touchPoints: navigator.maxTouchPoints, houseRules });
  if (address && dataset.script === "on") {
    const worker = new Worker(address, { type: "module", name: window.workerName });
    window.headStart = { worker, heard: [] };
    worker.onmessage = worker.onerror = (event) => window.headStart.heard.push(event);
  }
}
