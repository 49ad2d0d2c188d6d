const NEAR_END = 40;

/** An attachment that keeps a growing list scrolled to its end, unless the reader has scrolled up. */
export function followEnd(list: HTMLElement): () => void {
  let following = true;
  let lastTop = 0;
  const follow = () => {
    if (following) list.scrollTop = list.scrollHeight;
  };
  const onScroll = () => {
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END;
    following = atEnd || (following && list.scrollTop >= lastTop);
    lastTop = list.scrollTop;
  };
  const changes = new MutationObserver(follow);
  const sizes = new ResizeObserver(follow);
  changes.observe(list, { childList: true, subtree: true, characterData: true });
  sizes.observe(list);
  list.addEventListener('scroll', onScroll);
  return () => {
    changes.disconnect();
    sizes.disconnect();
    list.removeEventListener('scroll', onScroll);
  };
}
