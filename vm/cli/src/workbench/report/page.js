// The page: what it says about a run, from top to bottom.

const run = JSON.parse(byId("data").textContent);
const { figures, tables } = run;
const steps = run.timeline.steps.map(step => ({ ...step, before: unpack(step.before), after: unpack(step.after) }));
const moments = [
  [0, unpack(run.start)],
  ...steps.flatMap(step => [[step.time, step.before], [step.time + step.pause, step.after]]),
  [figures.elapsed, unpack(run.end)],
];

// Uncommitted ranges are drawn smaller where they would otherwise crowd the spaces out.
const mostCommitted = Math.max(...moments.map(([, state]) => state.heap.committed));
const gapScale = Math.min(1, mostCommitted / Math.max(run.maxHeap - mostCommitted, 1) / 2);
const charts = [];

showHeader();
showFigures();
showAdvice();
showCharts();
showTables();
startStepper();

// The order is that of `Snapshot` in timeline.rs.
function unpack(numbers) {
  const [eden, survivor, tenured, metaspace] = [0, 2, 4, 6].map(at => ({ used: numbers[at], committed: numbers[at + 1] }));
  const heap = {
    used: eden.used + survivor.used + tenured.used,
    committed: eden.committed + 2 * survivor.committed + tenured.committed,
  };
  return { eden, survivor, tenured, metaspace, heap, boundary: numbers[8], mark: numbers[9] };
}

function showHeader() {
  const name = run.program?.split("/").at(-1) ?? "Demi";
  document.title = `${name}: heap report`;
  byId("program").textContent = name;
  byId("command").textContent = run.command;
  fill(byId("outcome"), { class: `pill ${run.isSuccess ? "success" : "failure"}` }, [run.outcome]);
}

function showFigures() {
  const { elapsed, young, full, paused, longest, allocated, tenured, diedInTenured, mostLive } = figures;
  const faint = text => html("span", { class: "faint" }, text);
  const figure = (title, value, detail) => html("div", {}, faint(title), html("b", {}, value), faint(detail));
  byId("figures").append(
    figure("Run time", duration(elapsed), `${percent(paused, elapsed)} of it in pauses`),
    figure("Collections", count(young + full), `${count(young)} young, ${count(full)} full`),
    figure("Paused", duration(paused), `longest ${duration(longest)}`),
    figure("Allocated", bytes(allocated), `in a heap of ${bytes(run.maxHeap)}`),
    figure("Reached Tenured", bytes(tenured), `${bytes(diedInTenured)} freed there`),
    figure("Most live data", mostLive === null ? "–" : bytes(mostLive),
      mostLive === null ? "no full collection ran" : "after a full collection"));
}

function showAdvice() {
  byId("advice").append(...run.advice.map(({ finding, remedy, flags }) =>
    html("div", { class: "advice" }, html("p", {}, finding), html("b", {}, `${remedy}: `), html("code", {}, flags))));
  if (run.outOfMemory) {
    const columns = [["Class", "code"], ["What holds it", "code"], ["Objects", count], ["Size", bytes]];
    byId("out-of-memory").hidden = false;
    byId("out-of-memory").append(
      heading(`OutOfMemoryError: ${run.outOfMemory.message}`),
      table(columns, run.outOfMemory.largest, "No live object is to blame."));
  }
}

function showCharts() {
  const limit = (label, read) => ({ kind: "limit", label, read });
  const fixedLimit = (label, size) => size ? [{ kind: "limit fixed", label, read: () => size }] : [];
  showSpace("Eden", "eden");
  showSpace("Survivor", "survivor");
  showSpace("Tenured", "tenured", limit("boundary", state => state.boundary));
  showSpace("Whole heap", "heap", ...fixedLimit("-Xmx", run.maxHeap));
  showSpace("Metaspace", "metaspace",
    limit("high-water mark", state => state.mark), ...fixedLimit("maximum", run.maxMetaspace));

  const chart = new Chart(figures.elapsed, figures.longest || 1, decimalStep, duration);
  for (const kind of ["young", "full"]) {
    const own = steps.filter(step => step.full === (kind === "full"));
    chart.spikes(`pauses ${kind}`, own.map(step => [step.time, step.pause]));
  }
  addChart(chart, "", heading("Pauses", key("young", "young"), key("full", "full")));
}

// What lies far above the used part would flatten it, so the legend gives that as a figure instead.
function showSpace(title, name, ...limits) {
  const series = ({ read }) => moments.map(([time, state]) => [time, read(state)]);
  const peak = layer => Math.max(...series(layer).map(([, value]) => value));
  const [committed, used] = ["committed", "used"].map(kind => ({ kind, label: kind, read: state => state[name][kind] }));
  const isNear = layer => peak(layer) <= 8 * (peak(used) || peak(committed));
  const drawn = [committed, used, ...limits].filter(isNear);

  const chart = new Chart(figures.elapsed, Math.max(...drawn.map(peak), 1024), binaryStep, bytes);
  drawn.forEach(layer => limits.includes(layer) ? chart.line(layer.kind, series(layer)) : chart.area(layer.kind, series(layer)));
  const legend = (limits.length ? limits : [used, committed]).map(layer =>
    key(layer.kind, isNear(layer) ? layer.label : `${layer.label} ${bytes(peak(layer))} ↑`));
  addChart(chart, name, heading(title, legend));
}

function addChart(chart, kind, title) {
  chart.onPick(distance => {
    const distances = steps.map(step => distance(step.time));
    if (steps.length) showStep(distances.indexOf(Math.min(...distances)));
  });
  charts.push(chart);
  byId("charts").append(html("section", { class: kind }, title, chart.element));
}

function showTables() {
  const section = (title, ...rest) => byId("tables").append(html("section", {}, title, table(...rest)));
  section(heading("Why collections ran", `boundary moves: ${count(figures.boundaryMoves)}`),
    [["Kind", ""], ["Because", ""], ["Times", count], ["Paused", duration]], tables.triggers, "None ran.");
  section(heading("Why objects reached Tenured"), [["Reason", ""], ["Size", bytes]], tables.reasons, "None did.");
  section(heading("Early promotions by site"),
    [["Allocated at", "code"], ["Class", "code"], ["Reason", ""], ["Objects", count], ["Size", bytes]],
    tables.sites, "Nothing was promoted early.");
  const alive = run.hasExited ? `; loaders alive at exit: ${count(figures.loadersAlive)}` : "";
  section(heading("Unloaded loaders", `classes loaded: ${count(figures.classesLoaded)}${alive}`),
    [["Loader", "code"], ["Loaders", count], ["Classes", count], ["Metadata", bytes]],
    tables.loaders, "No loader was unloaded.");
}

function startStepper() {
  const { stride } = run.timeline;
  byId("caveats").textContent = [
    "Solid is used, pale is committed, hatched is only reserved; the bar is the boundary.",
    gapScale < 1 ? `Hatched ranges are drawn at 1:${rounded(1 / gapScale)}.` : "",
    stride > 1 ? `Each step, here and in the charts, is the longest of ${count(stride)} collections.` : "",
  ].join(" ");
  if (steps.length === 0) {
    byId("stepper").hidden = true;
    byId("story").textContent = "No collection ran.";
    byId("reservation").append(...reservation("Start", moments[0][1]));
    if (run.hasExited) byId("reservation").append(...reservation("End", moments.at(-1)[1]));
    return;
  }

  const slider = byId("step");
  const move = by => showStep(Math.max(0, Math.min(steps.length - 1, slider.valueAsNumber + by)));
  slider.max = steps.length - 1;
  slider.oninput = () => move(0);
  byId("previous").onclick = () => move(-1);
  byId("next").onclick = () => move(1);
  byId("next-full").onclick = () => showStep(nextFull(slider.valueAsNumber));
  document.onkeydown = event => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) move(by);
  };
  // The address can name a collection: run.html#12.
  showStep(Math.max(0, steps.findIndex(step => step.id >= Number(location.hash.slice(1)))));
}

function nextFull(after) {
  return steps.findIndex((step, index) => index > after && step.full);
}

function showStep(index) {
  const step = steps[index];
  const kind = step.full ? "full" : "young";
  byId("step").value = index;
  byId("previous").disabled = index === 0;
  byId("next").disabled = index === steps.length - 1;
  byId("next-full").disabled = nextFull(index) < 0;
  byId("story").replaceChildren(
    html("span", { class: `pill ${kind}` }, `GC(${step.id}) ${kind}`),
    ` ran because ${step.why}. It took ${duration(step.pause)} and promoted ${bytes(step.promoted)}. `,
    step.notes.join(" "));
  byId("reservation").replaceChildren(...reservation("Before", step.before), ...reservation("After", step.after));
  byId("ages").replaceChildren(...ages(step));
  charts.forEach(chart => chart.pointAt(step.time));
}

// The heap from its low end to its high end, under a line of figures.
function reservation(title, { eden, survivor, tenured, boundary }) {
  const young = eden.committed + 2 * survivor.committed;
  const gap = size => html("div", { class: "gap", style: `flex-grow:${size * gapScale}` });
  const space = (kind, { used, committed }) =>
    html("div", { class: `space ${kind}`, style: `flex-grow:${committed}` },
      html("div", { style: `width:${100 * used / (committed || 1)}%` }));
  const label = (kind, name, { used, committed }) => key(kind, `${name} ${bytes(used)} of ${bytes(committed)}`);
  return [
    html("div", { class: "moment" }, html("b", {}, title),
      label("tenured", "Tenured", tenured), label("eden", "Eden", eden), label("survivor", "Survivor", survivor),
      html("span", { class: "faint" }, `boundary at ${bytes(boundary)}`)),
    html("div", { class: "spaces" },
      space("tenured", tenured), gap(boundary - tenured.committed), html("div", { class: "boundary" }),
      gap(run.maxHeap - boundary - young),
      space("eden", eden), space("survivor", survivor), space("survivor", { ...survivor, used: 0 })),
  ];
}

// The Survivor's bytes of each age. Objects are promoted once they reach the dashed line.
function ages({ ages, threshold }) {
  const [slot, height, oldest] = [16, 78, 15];
  const largest = Math.max(...ages, 1);
  const bars = ages.map((size, index) => {
    const bar = size && Math.max(1, size / largest * (height - 4));
    return svg("rect", { class: "used", x: index * slot + 1, y: height - bar, width: slot - 2, height: bar },
      svg("title", {}, `age ${index + 1}: ${bytes(size)}`));
  });
  const labels = multiples(1, oldest - 1).map(index =>
    svg("text", { x: (index + 0.5) * slot, y: height + 12, "text-anchor": "middle" }, String(index + 1)));
  const line = threshold ? [svg("path", { class: "limit", d: `M${(threshold - 1) * slot + 0.5} 0V${height}` })] : [];
  return [
    html("div", { class: "moment" }, html("b", {}, "Ages"),
      threshold === null ? html("span", { class: "faint" }, "not counted this time") : key("limit", `threshold ${threshold}`),
      ages.length ? key("survivor", `up to ${bytes(largest)}`) : ""),
    svg("svg", { class: "survivor", viewBox: `0 0 ${oldest * slot} ${height + 14}`, role: "img" },
      svg("path", { class: "rule", d: `M0 ${height}H${oldest * slot}` }), bars, labels, line),
  ];
}
