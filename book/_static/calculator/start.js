// A plain script, since a browser loads neither modules nor workers for a page opened from disk.
addEventListener("DOMContentLoaded", async () => {
  const forms = [...document.querySelectorAll("form.calculator")];
  if (location.protocol !== "file:") return (await import("./forms.js")).start(forms);
  for (const form of forms) {
    form.querySelector(".status").textContent =
      "The calculators cannot run in a page opened from disk. Run “make serve”, or " +
      "“python -m http.server” in the site's folder, and open the address that it prints.";
  }
});
