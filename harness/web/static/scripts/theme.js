// No module, so that it runs before the page is first painted.
function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}

applyTheme();
// A trace, or another tab, may switch it.
addEventListener("storage", applyTheme);
