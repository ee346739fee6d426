const { name } = document.querySelector("script[data-name]").dataset;
const steps = location.pathname.split("/").filter(Boolean);
const words = (steps.findLast((step) => step !== "index.html") ?? "")
  .replace(/\.html$|%[0-9a-f]{2}|[^a-z0-9]/gi, " ")
  .replace(/ +/g, " ")
  .trim();

for (let depth = steps.length; depth >= 0; depth--) {
  const root = ["", ...steps.slice(0, depth), ""].join("/");
  const manifest = await fetch(`${root}manifest.webmanifest`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (manifest?.start_url && manifest.name === name) {
    document.getElementById("home").href = root;
    Object.assign(document.getElementById("search"), {
      href: `${root}?q=${encodeURIComponent(words)}`,
      textContent: `Search for “${words}”`,
      hidden: !words,
    });
    break;
  }
}
