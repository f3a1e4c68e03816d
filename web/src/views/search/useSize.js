import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, and that element's width and height once it has some. */
export function useSize() {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState(/** @type {number[] | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [contentRect.width, contentRect.height].map(Math.floor);
      if (width && height) setSize([width, height]);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([element, size]);
}
