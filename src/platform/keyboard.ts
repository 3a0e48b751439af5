/** iOS lays its keyboard over the page without resizing it. This tells the styles what is left in view. */
export function followKeyboard(view: VisualViewport): void {
  const { style } = document.documentElement;
  const measure = (): void => {
    // A pinch shrinks the view too, and a dialog that followed it could not be magnified.
    if (view.scale > 1) return;
    style.setProperty("--view-top", `${view.offsetTop}px`);
    style.setProperty("--view-height", `${view.height}px`);
  };
  view.addEventListener("scroll", measure);
  view.addEventListener("resize", () => {
    measure();
    document.querySelector("dialog :focus")?.scrollIntoView({ block: "nearest" });
  });
}
