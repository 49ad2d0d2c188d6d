// What is wrong with the page's layout as it stands. `__init__.py` says what counts.
({ pick, only }) => {
  const SMALLEST_TARGET = 24;
  const SLACK = 1;
  const BAND = 64;
  const TARGETS = 'a[href], button, input, select, textarea, summary, [role="button"]';
  const IDLE = ':disabled, [aria-disabled="true"], [tabindex="-1"]';
  const FLOATING = '[data-layout~="floats"], [popover], [role="tooltip"]';
  const AXES = [
    ['left', 'right', 'overflowX'],
    ['top', 'bottom', 'overflowY'],
  ];

  const page = document.documentElement;
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const found = new Set();
  const underlays = (window.layoutUnderlays ??= new WeakMap());

  function remembered(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  }
  const styleOf = remembered((element) => getComputedStyle(element));
  const boxOf = remembered((element) => element.getBoundingClientRect());
  const marked = (element, mark) => element.closest(`[data-layout~="${mark}"]`);
  const width = (box) => box.right - box.left;
  const height = (box) => box.bottom - box.top;
  const centre = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const solid = (box) => width(box) > SLACK && height(box) > SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const sticksOut = (box, frame, [start, end]) =>
    box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  const WINDOW = { left: 0, top: 0, right: page.clientWidth, bottom: innerHeight };

  function nameOf(element) {
    const classes = [...element.classList].filter((name) => !name.startsWith('svelte-'));
    const text = (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ');
    return `${[element.localName, ...classes.slice(0, 2)].join('.')} "${text.slice(0, 32)}"`;
  }

  function report(fault, element, detail = '') {
    if (only && !element.closest(only)) return;
    found.add(`${fault}: ${nameOf(element)} ${detail}`.trim());
  }

  // Text for screen readers is hidden by a clip path.
  const faded = remembered((element) => {
    if (element === page || element === root) return false;
    const { clipPath, opacity } = styleOf(element);
    return clipPath === 'inset(50%)' || opacity === '0' || faded(element.parentElement);
  });
  const shown = remembered(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !faded(element),
  );

  /** The element itself and its ancestors, as far as they cut off or scroll what is in it. */
  const framesOf = remembered((element) => {
    if (!element || element === document.body) return [];
    const { position, overflowX, overflowY, display } = styleOf(element);
    let outer = element.parentElement;
    if (element instanceof HTMLElement && ['absolute', 'fixed'].includes(position))
      outer = element.offsetParent;
    const cuts = display !== 'inline' && (overflowX !== 'visible' || overflowY !== 'visible');
    return [...(cuts ? [element] : []), ...framesOf(outer)];
  });

  /** The part of a box that its frames show, and the frame that hides some of it for good. */
  function throughFrames(box, frames) {
    const seen = common(box, box);
    let cutter = null;
    for (const axis of AXES) {
      const [start, end, overflow] = axis;
      let scrolls = false;
      for (const frame of frames) {
        const mode = styleOf(frame)[overflow];
        if (mode === 'visible') continue;
        scrolls ||= mode === 'auto' || mode === 'scroll' || frame.matches('[data-layout~="pans"]');
        if (!scrolls && sticksOut(seen, boxOf(frame), axis)) cutter ??= frame;
        seen[start] = Math.max(seen[start], boxOf(frame)[start]);
        seen[end] = Math.min(seen[end], boxOf(frame)[end]);
      }
    }
    return { seen, cutter };
  }

  /** Each line of text, less the room that its font leaves above and below the letters. */
  function linesOfText() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const lines = [];
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || !shown(element)) continue;
      range.setStart(walker.currentNode, data.length - data.trimStart().length);
      range.setEnd(walker.currentNode, data.trimEnd().length);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const ink = { left, right, top: top + height * 0.28, bottom: bottom - height * 0.28 };
        if (solid(ink)) lines.push({ element, ink, ...throughFrames(ink, framesOf(element)) });
      }
    }
    return lines;
  }

  const strong = (colour) =>
    colour !== 'none' && Number(/(?:rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1) > 0.5;
  const opaque = remembered((element) => {
    const style = styleOf(element);
    if (Number(style.opacity) <= 0.5) return false;
    if (element instanceof SVGGeometryElement) return strong(style.fill) && style.fillOpacity > 0.5;
    return element.localName === 'img' || strong(style.backgroundColor);
  });

  /** The nearest box drawn around an element's text. What is pinned in place brings its own. */
  const plateOf = remembered((element) => {
    if (element === document.body || !(element instanceof HTMLElement)) return null;
    const { position, borderLeftWidth, borderRightWidth, overflowX, overflowY } = styleOf(element);
    if (overflowX !== 'visible' || overflowY !== 'visible') return null;
    if (opaque(element) || (borderLeftWidth !== '0px' && borderRightWidth !== '0px'))
      return element;
    return ['absolute', 'fixed'].includes(position) ? null : plateOf(element.parentElement);
  });

  function checkClipping({ element, ink, seen, cutter }) {
    const plate = plateOf(element);
    if (cutter && !marked(element, 'shortens')) report('clipped', element, `by ${nameOf(cutter)}`);
    else if (solid(seen) && sticksOut(seen, WINDOW, AXES[0]))
      report('clipped', element, 'by the window');
    else if (plate && AXES.some((axis) => sticksOut(ink, boxOf(plate), axis)))
      report('clipped', element, `spills from ${nameOf(plate)}`);
  }

  /** What floats, or stays put while the rest scrolls from under it. */
  const layerOf = remembered((element) => {
    if (element === root) return root;
    const apart = element.matches(FLOATING) || styleOf(element).position === 'sticky';
    return apart ? element : layerOf(element.parentElement ?? root);
  });

  /** Whether one element lies over another by design. */
  const mayCover = (over, under) =>
    layerOf(over) !== layerOf(under) || Boolean(marked(under, 'fans')?.contains(over));

  /** What lies at a point, topmost first. The window scrolls there if it must. */
  const scrolledTo = scrollY;
  function pileAt(x, y) {
    const inWindow = () => y + scrolledTo - scrollY;
    if (inWindow() < 0 || inWindow() >= innerHeight) scrollBy(0, inWindow() - innerHeight / 4);
    return document.elementsFromPoint(x, inWindow());
  }

  /** Finds the items level with a box, so that a long page is not compared all with all. */
  function byHeight(items) {
    const bands = {};
    const bandsOf = ({ top, bottom }) => {
      const [first, last] = [top, bottom].map((y) => Math.floor(y / BAND));
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    };
    for (const item of items)
      for (const band of bandsOf(item.seen)) (bands[band] ??= []).push(item);
    return (box) => bandsOf(box).flatMap((band) => bands[band] ?? []);
  }

  function checkCovering(lines) {
    const drawn = [...root.querySelectorAll(':not(svg *)')]
      .filter((element) => (element.localName === 'svg' || opaque(element)) && shown(element))
      .map((element) => ({ element, ...throughFrames(boxOf(element), framesOf(element)) }));
    // Captions let presses through, and would not be found by position.
    const intangible = [...new Set([...drawn, ...lines].map(({ element }) => element))]
      .filter((element) => styleOf(element).pointerEvents === 'none')
      .map((element) => [element, element.style.pointerEvents]);
    for (const [element] of intangible) element.style.pointerEvents = 'auto';

    const [linesNear, drawnNear] = [lines, drawn].map(byHeight);
    const done = new Set();
    for (const line of lines) {
      const { element, seen } = line;
      done.add(line);
      const crosses = (other) =>
        solid(common(seen, other.seen)) && !mayCover(other.element, element);
      const text = linesNear(seen).find(
        (other) => !done.has(other) && other.element !== element && crosses(other),
      );
      if (text) {
        report('covered', element, `by ${nameOf(text.element)}`);
        continue;
      }
      // Asking the browser what is on top is slow, so it is asked only where boxes meet, and
      // what was found to lie beneath at one size is trusted to at the others.
      const beneath = underlays.get(element) ?? underlays.set(element, new Set()).get(element);
      for (const other of drawnNear(seen)) {
        if (beneath.has(other.element) || !crosses(other) || other.element.contains(element))
          continue;
        const pile = pileAt(...centre(common(seen, other.seen)));
        const depth = pile.indexOf(element);
        if (depth < 0) continue;
        for (const under of pile.slice(depth)) beneath.add(under);
        const cover = pile.slice(0, depth).find((over) => opaque(over) && !mayCover(over, element));
        if (cover) report('covered', element, `by ${nameOf(cover.ownerSVGElement ?? cover)}`);
      }
    }
    for (const [element, before] of intangible) element.style.pointerEvents = before;
    scrollTo(scrollX, scrolledTo);
  }

  /** A checkbox is pressed by its label too. */
  const faceOf = (target) => (target.localName === 'input' && target.closest('label')) || target;
  const inSentence = (target) =>
    target.matches('a, .link') &&
    styleOf(target).display.startsWith('inline') &&
    [...target.parentElement.childNodes].some((node) => node.nodeType === 3 && node.data.trim());

  function checkSize(target) {
    const face = faceOf(target);
    if (!shown(face) || target.matches(IDLE) || inSentence(target)) return;
    const { width, height } = boxOf(face);
    if (Math.round(Math.min(width, height)) < SMALLEST_TARGET)
      report('small', face, `is ${Math.round(width)}x${Math.round(height)}`);
  }

  /** Whether a finger finds room on a target: a cross of the smallest size that nothing else takes. */
  function hasRoom(target, box) {
    const hits = (x, y) => target.contains(document.elementFromPoint(x, y));
    const STEP = 2;
    function spans(x, y, dx, dy, extent) {
      const steps = Math.floor(Math.min(SMALLEST_TARGET, extent) / STEP) - 1;
      const at = (step) => hits(x + dx * step * STEP, y + dy * step * STEP);
      if (at(-steps / 2) && at(steps / 2)) return true;
      let [back, on] = [0, 0];
      while (back < steps && at(-back - 1)) back++;
      while (back + on < steps && at(on + 1)) on++;
      return back + on >= steps;
    }
    const shares = [0.5, 0.15, 0.85];
    return shares
      .flatMap((u) => shares.map((v) => [box.left + width(box) * u, box.top + height(box) * v]))
      .some(
        ([x, y]) => hits(x, y) && spans(x, y, 1, 0, width(box)) && spans(x, y, 0, 1, height(box)),
      );
  }

  // The list of choices lies over the table, and offers all that it covers.
  const listing = root.querySelector('[data-testid="choices"]');

  function checkPick(target) {
    const face = faceOf(target);
    const box = boxOf(face);
    const seen = common(throughFrames(box, framesOf(face)).seen, WINDOW);
    if (!solid(seen) || width(seen) * height(seen) < 0.75 * width(box) * height(box))
      report('out of view', face);
    else if (target.matches(TARGETS) && !listing && !hasRoom(face, seen))
      report('covered', face, `by ${nameOf(document.elementFromPoint(...centre(seen)) ?? page)}`);
  }

  for (const target of root.querySelectorAll(TARGETS)) checkSize(target);
  for (const target of root.querySelectorAll(pick)) {
    if (shown(faceOf(target)) && !target.closest('[inert]')) checkPick(target);
  }
  if (page.scrollWidth > page.clientWidth + SLACK) found.add('clipped: the page scrolls sideways');

  const lines = linesOfText();
  lines.forEach(checkClipping);
  checkCovering(lines.filter(({ seen }) => solid(seen)));
  return [...found];
};
