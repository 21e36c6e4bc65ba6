// Elements, numbers, tables and charts. Nothing here knows about heaps.

const byId = id => document.getElementById(id);

// Children that are strings become text nodes, so no name is ever read as markup.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const count = number => number.toLocaleString("en-US");
const rounded = number => String(Number(number.toFixed(number < 1 ? 3 : number < 100 ? 1 : 0)));
const duration = milliseconds =>
  milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;
const percent = (part, whole) => `${Math.round(100 * part / (whole || 1))}%`;

function bytes(number) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(number, 1)) / 10));
  return `${rounded(number / 1024 ** power)} ${["B", "KB", "MB", "GB", "TB"][power]}`;
}

const key = (kind, label) => html("span", { class: `key ${kind}` }, label);
const heading = (title, ...legend) =>
  html("div", { class: "heading" }, html("h2", {}, title), html("span", { class: "faint" }, ...legend));

// Each column is a title and either a CSS class or a function that formats numbers.
// A bar shows each row's share of the last one.
function table(columns, rows, whenEmpty) {
  if (rows.length === 0) return html("p", { class: "faint" }, whenEmpty);
  const largest = Math.max(...rows.map(row => row.at(-1)));
  const classOf = style => typeof style === "function" ? "number" : style;
  const cell = (value, index) => {
    const style = columns[index][1];
    return html("td", { class: classOf(style) }, typeof style === "function" ? style(value) : value);
  };
  const share = row => html("td", { class: "share" }, html("div", { style: `width:${percent(row.at(-1), largest)}` }));
  return html("table", {},
    html("tr", {}, columns.map(([title, style]) => html("th", { class: classOf(style) }, title))),
    rows.map(row => html("tr", {}, row.map(cell), share(row))));
}

// Round steps that divide `largest` into a few parts.
const binaryStep = largest => 2 ** Math.ceil(Math.log2(largest / 4));
function decimalStep(largest) {
  const power = 10 ** Math.floor(Math.log10(largest / 4));
  return [1, 2, 5, 10].map(factor => factor * power).find(step => step >= largest / 4);
}
const multiples = (step, largest) => Array.from({ length: Math.floor(largest / step) + 1 }, (_, n) => n * step);

// A plot of values against time, with axes and a cursor.
class Chart {
  static width = 360;
  static height = 132;
  static margin = { left: 46, right: 8, top: 8, bottom: 16 };

  constructor(end, largest, step, format) {
    const { width, height, margin } = Chart;
    const top = largest * 1.04;
    this.x = time => +(margin.left + time / end * (width - margin.left - margin.right)).toFixed(1);
    this.y = value => +(height - margin.bottom - value / top * (height - margin.bottom - margin.top)).toFixed(1);
    this.plot = svg("g", {});
    this.cursor = svg("line", { class: "cursor", x1: -1, x2: -1, y1: margin.top, y2: this.y(0) });
    const levels = multiples(step(top), top).flatMap(value => [
      svg("line", { class: "rule", x1: this.x(0), x2: this.x(end), y1: this.y(value), y2: this.y(value) }),
      svg("text", { x: margin.left - 5, y: this.y(value) + 3, "text-anchor": "end" }, value ? format(value) : "0"),
    ]);
    const times = multiples(decimalStep(end), end * 0.96).map(time =>
      svg("text", { x: this.x(time), y: height - 3, "text-anchor": "middle" }, time ? duration(time) : "0"));
    this.element = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img" }, levels, times, this.plot, this.cursor);
  }

  path(kind, outline) {
    this.plot.append(svg("path", { class: kind, d: outline }));
  }

  line(kind, points) {
    this.path(kind, "M" + points.map(([time, value]) => `${this.x(time)} ${this.y(value)}`).join("L"));
  }

  area(kind, points) {
    this.line(kind, [[0, 0], ...points, [points.at(-1)[0], 0]]);
  }

  spikes(kind, points) {
    this.path(kind, points.map(([time, value]) =>
      `M${this.x(time)} ${this.y(0)}V${Math.min(this.y(value), this.y(0) - 1)}`).join(""));
  }

  pointAt(time) {
    fill(this.cursor, { x1: this.x(time), x2: this.x(time) }, []);
  }

  // Calls `choose` with a function that says how far a time is from the pointer.
  onPick(choose) {
    this.element.onpointerdown = this.element.onpointermove = event => {
      const box = this.element.getBoundingClientRect();
      const x = (event.clientX - box.left) / box.width * Chart.width;
      if (event.buttons) choose(time => Math.abs(this.x(time) - x));
    };
  }
}

