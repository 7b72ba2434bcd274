// Finds what a person cannot see or reach on the screen, or in the dialog over it.
// The file is one expression, whose value is the list of faults.

(() => {
  const FINGER = 44;
  const SMALLEST_BOARD = 150;
  const SMALLEST_FIELD_FONT = 16; // an iPhone zooms the page for less
  const TOAST_SHARE = 0.4; // how much of the board a passing notice may cover
  const CONTROLS = "a, button, select, input, textarea, summary";
  const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox], [type=file])";
  const PIECES = "[data-square], [data-target], [data-space]";
  /** The controls in these must be in sight without scrolling. */
  const PINNED =
    ".bar, .seat, .prompt-panel, .board-view, .strip-row, .stepper, .dialog-head, .dialog-actions";

  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const page = document.scrollingElement;
  const faults = new Set();
  const scrolled = new Map();

  const style = (element) => getComputedStyle(element);
  const canScroll = (overflow) => overflow === "auto" || overflow === "scroll";
  const hasBackground = (element) =>
    style(element).backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style(element).backgroundImage !== "none";
  const tag = (element) => (element.classList[0] ? `.${element.classList[0]}` : element.localName);
  const quote = (words) => `"${words.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  const fitsAcross = (a, b) => a.left >= b.left - 0.6 && a.right <= b.right + 0.6;
  const fitsDown = (a, b) => a.top >= b.top - 0.6 && a.bottom <= b.bottom + 0.6;
  const fits = (a, b) => fitsAcross(a, b) && fitsDown(a, b);
  const middle = (rect) => [rect.left + rect.width / 2, rect.top + rect.height / 2];

  /** The screen without the notch and the home bar. */
  function safeArea() {
    const probe = document.body.appendChild(document.createElement("div"));
    const insets = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side})`);
    Object.assign(probe.style, { position: "fixed", inset: insets.join(" ") });
    const rect = probe.getBoundingClientRect();
    probe.remove();
    return rect;
  }

  /** A bar that stays in place says so by the page's scroll padding. */
  function besideBars() {
    const { scrollPaddingTop, scrollPaddingBottom } = style(page);
    const [above, below] = [scrollPaddingTop, scrollPaddingBottom].map(
      (one) => Number.parseFloat(one) || 0,
    );
    const [from, to] = [Math.max(safe.top, above), Math.min(safe.bottom, innerHeight - below)];
    return new DOMRect(safe.left, from, safe.width, to - from);
  }

  /** The element and those that can clip or scroll it, from the inside out. */
  function* containers(element) {
    for (let box = element; box && box !== page; ) {
      yield box;
      const { position } = style(box);
      if (position === "fixed") return;
      box = position === "absolute" && box.offsetParent ? box.offsetParent : box.parentElement;
    }
  }

  /** Whether it is meant for the eye: `clip-path` marks what only screen readers get. */
  function isShown(element) {
    const box = style(element).display === "contents" ? element.parentElement : element;
    if (!box.checkVisibility({ visibilityProperty: true })) return false;
    for (let part = element; part; part = part.parentElement) {
      if (style(part).clipPath === "inset(50%)") return false;
    }
    return true;
  }

  function inside(box) {
    const { left, top, height } = box.getBoundingClientRect();
    // `clientHeight` is rounded, and a box that fills the rest of a column has a fraction.
    const fraction = height - box.offsetHeight;
    return new DOMRect(
      left + box.clientLeft,
      top + box.clientTop,
      box.clientWidth,
      box.clientHeight + (fraction > 0 && fraction < 1 ? fraction : 0),
    );
  }

  /** Not `scrollIntoView`, which also moves boxes that a person cannot scroll. */
  function scrollTo(box, view, rect) {
    if (fits(rect, view)) return;
    if (!scrolled.has(box)) scrolled.set(box, [box.scrollLeft, box.scrollTop]);
    const [[x, y], [toX, toY]] = [middle(rect), middle(view)];
    const across = box.matches(".tool-row") ? x - toX : 0;
    box.scrollTo(box.scrollLeft + across, box.scrollTop + y - toY);
  }

  /** Scrolls as a person could, and says what still hides the rectangle. */
  function bringIntoSight(owner, measure, mayScroll) {
    let isFixed = false;
    for (const box of containers(owner)) {
      const { overflowX, overflowY, position } = style(box);
      isFixed = position === "fixed";
      if (!box.clientWidth && style(box).display.match(/^(inline|contents)$/)) continue;
      if (box.matches(CONTROLS) && box === owner) continue;
      if (mayScroll && canScroll(overflowY)) scrollTo(box, inside(box), measure());
      const isCut =
        (overflowX !== "visible" && !fitsAcross(measure(), inside(box))) ||
        (overflowY !== "visible" && !fitsDown(measure(), inside(box)));
      if (isCut) return `clipped by ${tag(box)}`;
    }
    if (!isFixed) scrollTo(page, besideBars(), measure());
    if (!fits(measure(), new DOMRect(0, 0, innerWidth, innerHeight))) return "off the screen";
    return fits(measure(), safe) ? undefined : "under the notch or home bar";
  }

  /** Each line of a text, without the blank that a font keeps above and below its letters. */
  function lines(text) {
    const range = new Range();
    range.setStart(text, text.data.search(/\S/));
    range.setEnd(text, text.data.trimEnd().length);
    const height = Number.parseFloat(style(text.parentElement).fontSize) * 0.8;
    return [...range.getClientRects()]
      .filter((line) => line.width)
      .map((line) => new DOMRect(line.x, middle(line)[1] - height / 2, line.width, height));
  }

  const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();

  function paintsAt(element, x, y) {
    if (element instanceof SVGElement) return element.localName !== "svg";
    if (element.localName === "img" || hasBackground(element)) return true;
    const letters = [...element.childNodes].filter(isText).flatMap(lines);
    return letters.some((line) => fits(new DOMRect(x, y), line));
  }

  /** What is drawn over the element at this point. */
  function coverAt(element, x, y) {
    for (const other of document.elementsFromPoint(x, y)) {
      if (other.contains(element) || other.closest(".surface") === element) return undefined;
      if (paintsAt(other, x, y)) return other;
    }
  }

  /** Whether a line keeps within a box's background, rounded corners and all. */
  function liesOn(box, line) {
    const { left, top, right, bottom, width, height } = box.getBoundingClientRect();
    const rounding = Number.parseFloat(style(box).borderTopLeftRadius);
    const radius = Math.min(rounding, width / 2, height / 2);
    const across = Math.max(0, left + radius - line.left, line.right + radius - right);
    const down = Math.max(0, top + radius - line.top, line.bottom + radius - bottom);
    return Math.hypot(across, down) <= radius + 0.6;
  }

  function lineFault(text, index) {
    const owner = text.parentElement;
    // A player's name may end in an ellipsis, as long as its start can be read.
    // The prompt says "Your turn" in the same place, and needs room for all of that.
    const isName = owner.localName === "bdi" && style(owner).textOverflow === "ellipsis";
    const measure = () => {
      const line = lines(text)[index];
      if (isName && owner.clientWidth >= (owner.matches(".who") ? 7 : 2) * line.height) {
        line.width = Math.min(line.width, inside(owner).right - line.left);
      }
      return line;
    };
    const hidden = bringIntoSight(owner, measure, !owner.closest(".task"));
    if (hidden) return hidden;
    const line = measure();
    const ground = [...containers(owner)].find(hasBackground) ?? document.body;
    if (ground !== document.body && !liesOn(ground, line)) return `spilt out of ${tag(ground)}`;
    const [x, y] = middle(line);
    const cover = [line.left + 1, x, line.right - 1]
      .map((at) => coverAt(owner, at, y))
      .find(Boolean);
    return cover && `covered by ${tag(cover)}`;
  }

  function checkTexts() {
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const owner = text.parentElement;
      if (!isText(text) || owner.closest("svg, select, textarea") || !isShown(owner)) continue;
      for (const index of lines(text).keys()) {
        const fault = lineFault(text, index);
        if (fault) faults.add(`${fault}: ${quote(text.data)}`);
      }
    }
  }

  /** A select draws its own text, so a copy that holds only that text is measured. */
  function showsItsChoice(select) {
    const copy = select.cloneNode();
    copy.append(new Option(select.selectedOptions[0]?.text));
    Object.assign(copy.style, { position: "fixed", width: "auto", maxWidth: "none" });
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return needed <= select.offsetWidth + 1;
  }

  function checkControl(control) {
    const name = quote(control.ariaLabel ?? (control.textContent.trim() || tag(control)));
    const measure = () => control.getBoundingClientRect();
    const hidden = bringIntoSight(control, measure, !control.closest(PINNED));
    const found = document.elementFromPoint(...middle(measure()));
    if (hidden) faults.add(`${hidden}: ${name}`);
    else if (!control.contains(found)) faults.add(`covered by ${tag(found)}: ${name}`);
    const { width, height } = measure();
    if (Math.min(width, height) < FINGER - 0.1) faults.add(`too small to tap: ${name}`);
    if (control.matches("select") && !showsItsChoice(control)) faults.add(`too narrow: ${name}`);
    const font = Number.parseFloat(style(control).fontSize);
    if (control.matches(FIELDS) && font < SMALLEST_FIELD_FONT) faults.add(`under 16 px: ${name}`);
  }

  function checkBoxes() {
    for (const box of [page, top, ...top.querySelectorAll(":not(svg *, input, select)")]) {
      const { overflowY } = style(box);
      const isPanel =
        canScroll(overflowY) || box.matches("html, .table, .bar, .seat, .prompt-panel, .button");
      if (!isPanel || !isShown(box)) continue;
      if (box.scrollWidth > box.clientWidth + 1 && !box.matches(".tool-row")) {
        faults.add(`too wide: ${tag(box)}`);
      }
      if (canScroll(overflowY) && box.clientHeight < Math.min(FINGER, box.scrollHeight - 1)) {
        faults.add(`collapsed to ${box.clientHeight} px: ${tag(box)}`);
      }
      if (box.matches(".seat") && !fits(box.getBoundingClientRect(), safe)) {
        faults.add(`off the screen: ${quote(box.textContent)}`);
      }
    }
  }

  /** A player who has moved the board has chosen what to see; otherwise all of it must show. */
  function checkBoard(board) {
    const view = board.getBoundingClientRect();
    const side = Math.round(Math.min(view.width, view.height));
    if (side < SMALLEST_BOARD) faults.add(`collapsed to ${side} px: the board`);
    if (top.querySelector("[data-action=fit]")) return;
    for (const piece of board.querySelectorAll(PIECES)) {
      const [x, y] = middle(piece.getBoundingClientRect());
      const cover = coverAt(board, x, y);
      const isToast = cover?.closest(".notice")?.offsetHeight < view.height * TOAST_SHARE;
      if (cover && !isToast)
        faults.add(`covered by ${tag(cover.closest(".board-view > *") ?? cover)}: the board`);
      if (!fits(new DOMRect(x, y), safe)) faults.add("under the notch or home bar: the board");
    }
  }

  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const safe = safeArea();
  if (top.querySelector("bdi *, h2 b, .move-log ol b, .hint b, .advice b"))
    faults.add("a name is markup");
  checkBoxes();
  [...top.querySelectorAll(CONTROLS)].filter(isShown).forEach(checkControl);

  // What lets taps through can still be in the way of the eye.
  const solid = new CSSStyleSheet();
  solid.replaceSync(":not(.layers, svg, svg *) { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  checkTexts();
  [...top.querySelectorAll(".surface")].filter(isShown).forEach(checkBoard);
  document.adoptedStyleSheets.pop();

  for (const [box, place] of scrolled) box.scrollTo(...place);
  return [...faults];
})();
