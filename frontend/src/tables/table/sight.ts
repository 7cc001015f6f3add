import { useEffect, useRef } from "preact/hooks";

/** A ref for an element with `news`. On a phone, the button that caused it may be a screen away. */
export function useInSight<E extends Element>(news: unknown) {
  const element = useRef<E>(null);
  useEffect(() => {
    if (news) element.current?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }, [news]);
  return element;
}
