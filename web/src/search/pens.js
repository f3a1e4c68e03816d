// The tree is drawn once, with a pen. One pen draws on a canvas, and the other writes SVG.

/**
 * @typedef {{ fill?: string, stroke?: string, width?: number, dash?: number, radius?: number }} Ink
 * @typedef {{ size: number, fill: string, weight?: number, align?: "start" | "center" | "end" }} Type
 * @typedef {object} Pen
 * @property {(x: number, y: number, width: number, height: number, ink: Ink) => void} box
 * @property {(ends: number[], ink: Ink) => void} lines Four numbers to a line.
 * @property {(centres: number[], size: number, fill: string) => void} dots Two to a dot.
 * @property {(text: string, x: number, y: number, type: Type) => void} text Centred on y.
 * @property {(name: string, draw: () => void) => void} group
 */

const MIDDLE_TO_BASELINE = 0.36; // Of the type's size. Slide programs ignore SVG's own centring.
const SMALLEST_ROUND_DOT = 5;

const fontFamily = () => getComputedStyle(document.documentElement).fontFamily;

/** @param {CanvasRenderingContext2D} context @returns {Pen} */
export function canvasPen(context) {
  const family = fontFamily();
  let font = "";

  /** @param {Ink} ink */
  function paint({ fill, stroke, width = 1, dash }) {
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash ? [dash, dash] : []);
      context.stroke();
    }
  }

  return {
    box(x, y, width, height, ink) {
      if (ink.fill && !ink.stroke && !ink.radius) {
        context.fillStyle = ink.fill;
        return context.fillRect(x, y, width, height);
      }
      context.beginPath();
      context.roundRect(x, y, width, height, ink.radius ?? 0);
      paint(ink);
    },
    lines(ends, ink) {
      context.beginPath();
      for (let at = 0; at < ends.length; at += 4) {
        context.moveTo(ends[at], ends[at + 1]);
        context.lineTo(ends[at + 2], ends[at + 3]);
      }
      paint(ink);
    },
    dots(centres, size, fill) {
      context.fillStyle = fill;
      for (let at = 0; at < centres.length; at += 2) {
        if (size < SMALLEST_ROUND_DOT) {
          context.fillRect(centres[at] - size / 2, centres[at + 1] - size / 2, size, size);
        } else {
          context.beginPath();
          context.arc(centres[at], centres[at + 1], size / 2, 0, 2 * Math.PI);
          context.fill();
        }
      }
    },
    text(text, x, y, { size, fill, weight = 500, align = "center" }) {
      const wanted = `${weight} ${size.toFixed(1)}px ${family}`;
      if (wanted !== font) context.font = font = wanted;
      context.fillStyle = fill;
      context.textAlign = align;
      context.fillText(text, x, y + MIDDLE_TO_BASELINE * size);
    },
    group: (_name, draw) => draw(),
  };
}

/** @param {number} width @param {number} height @returns {Pen & { finish: () => string }} */
export function svgPen(width, height) {
  const round = (/** @type {number} */ value) => Math.round(100 * value) / 100;

  /** @param {string} tag @param {Record<string, string | number | undefined>} attributes */
  function element(tag, attributes) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined)
        made.setAttribute(name, String(typeof value === "number" ? round(value) : value));
    }
    return made;
  }

  /** @param {Ink} ink */
  const inked = ({ fill = "none", stroke, width: thickness, dash }) => ({
    fill,
    stroke,
    "stroke-width": thickness,
    "stroke-dasharray": dash,
  });

  /** @type {(values: number[], each: number, write: (...part: number[]) => string) => string} */
  const path = (values, each, write) =>
    Array.from({ length: values.length / each }, (_, index) =>
      write(...values.slice(index * each, (index + 1) * each).map(round)),
    ).join("");

  const viewBox = `0 0 ${round(width)} ${round(height)}`;
  const root = element("svg", { width, height, viewBox, "font-family": fontFamily() });
  let parent = root;
  return {
    box: (x, y, across, down, ink) =>
      parent.append(
        element("rect", { x, y, width: across, height: down, rx: ink.radius, ...inked(ink) }),
      ),
    lines(ends, ink) {
      const d = path(ends, 4, (x, y, toX, toY) => `M${x} ${y}L${toX} ${toY}`);
      if (d) parent.append(element("path", { d, ...inked(ink) }));
    },
    dots(centres, size, fill) {
      const d = path(centres, 2, (x, y) => `M${x} ${y}h.01`);
      parent.append(
        element("path", { d, ...inked({ stroke: fill, width: size }), "stroke-linecap": "round" }),
      );
    },
    text(text, x, y, { size, fill, weight = 500, align = "center" }) {
      const type = {
        "font-size": size,
        "font-weight": weight,
        "text-anchor": align === "center" ? "middle" : align,
      };
      const label = element("text", { x, y: y + MIDDLE_TO_BASELINE * size, fill, ...type });
      label.textContent = text;
      parent.append(label);
    },
    group(name, draw) {
      parent = root.appendChild(element("g", { class: name }));
      draw();
      parent = root;
    },
    finish: () => new XMLSerializer().serializeToString(root),
  };
}
