// Inlined, because the styles need these before anything is drawn, and Python should not wait.
{
  const { dataset } = document.documentElement;
  // A browser will not load modules or workers from a file.
  dataset.script = location.protocol === "file:" ? "file" : "on";
  if (location.search) dataset.linked = "";
  try {
    dataset.theme = localStorage.getItem("crux-theme") ?? "";
  } catch {}

  const { worker: address, houseRules } = document.currentScript.dataset;
  // worker/from-page.ts reads this.
  window.workerName = JSON.stringify({ touchPoints: navigator.maxTouchPoints, houseRules });
  if (address && dataset.script === "on") {
    const worker = new Worker(address, { type: "module", name: window.workerName });
    window.headStart = { worker, heard: [] };
    worker.onmessage = worker.onerror = (event) => window.headStart.heard.push(event);
  }
}
