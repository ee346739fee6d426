// Inlined, because the styles need these before anything is drawn.
{
  const { dataset } = document.documentElement;
  // A browser will not load modules or workers from a file.
  dataset.script = location.protocol === "file:" ? "file" : "on";
  if (location.search) dataset.linked = "";
  try {
    dataset.theme = localStorage.getItem("crux-theme") ?? "";
  } catch {}
}
