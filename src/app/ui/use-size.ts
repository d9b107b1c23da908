import { type RefCallback, useCallback, useState } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The content size of the element given the ref, in CSS pixels; zero until it is laid out. */
export function useSize(): [RefCallback<Element>, Size] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const ref = useCallback((element: Element | null) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
