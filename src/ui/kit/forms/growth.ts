import { type RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps a textarea as high as its text, up to its `max-height`. CSS alone can do that only from iOS 26.2. */
export function useGrowth(element: RefObject<HTMLElement | null>, text: string): void {
  useLayoutEffect(() => {
    const box = element.current;
    if (!(box instanceof HTMLTextAreaElement) || !(text || box.style.height)) return;
    const parent = box.parentElement as HTMLElement;
    // While the box is measured its room is held, or the page would jump.
    parent.style.minHeight = `${parent.offsetHeight}px`;
    box.style.height = "";
    if (box.scrollHeight > box.clientHeight)
      box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
    parent.style.minHeight = "";
  }, [element, text]);
}
