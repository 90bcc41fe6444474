// Draws the charts and shows single trials. Data enters the page only as text nodes, never as markup.
"use strict";

const PAGE = 200;
const byId = (id) => document.getElementById(id);
const dialog = byId("trials");
const runNames = JSON.parse(dialog.dataset.runs);
const unpacked = new Map();

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function unpack(id) {
  if (!unpacked.has(id)) {
    const text = atob(byId(id).textContent);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    unpacked.set(id, new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
  }
  return unpacked.get(id);
}

const heading = (field) => field[0].toUpperCase() + field.slice(1).replaceAll("_", " ");
const listed = (value) => (value === null ? [] : [value].flat().map(String));
const show = (value) => (typeof value === "number" ? String(+value.toFixed(3)) : listed(value).join(", "));

function table([columns, ...rows]) {
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, show(cell))));
  const body = make("tbody", {}, ...rows.map((cells) => line("td", cells)));
  return make("table", {}, make("thead", {}, line("th", columns)), body);
}

function chooser(field, options, chosen, choose) {
  const select = make("select", { name: field }, ...options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  select.onchange = () => choose(select.value);
  return make("label", {}, heading(field), select);
}

// `where` holds the run's number, and the value that each other field must have.
async function showTrials(where) {
  const run = await unpack(`run-${where.run}`);
  run.rows ??= run.trials.map(([values, transcript, panes]) => ({
    ...Object.fromEntries(run.fields.map((field, index) => [field, values[index]])),
    transcript,
    panes,
  }));
  const set = run.fields.filter((field) => (where[field] ?? "") !== "");
  const matching = (except) =>
    run.rows.filter((row) => set.every((field) => field === except || listed(row[field]).includes(String(where[field]))));

  const choosers = run.filters.map((field) => {
    const values = new Set([...matching(field).flatMap((row) => listed(row[field])), ...listed(where[field] || null)]);
    const options = [["", "all"], ...[...values].sort().map((value) => [value, value])];
    return chooser(field, options, where[field] ?? "", (value) => showTrials({ ...where, id: "", [field]: value }));
  });
  const runs = chooser("run", [...runNames.entries()], where.run, (number) => showTrials({ ...where, id: "", run: number }));
  byId("filters").replaceChildren(runs, ...choosers);
  if (!dialog.open) dialog.showModal();
  showList(run, where.run, matching(), PAGE);
}

function showList(run, number, rows, most) {
  const fields = [...run.filters, ...run.numbers];
  const list = table([fields.map(heading), ...rows.slice(0, most).map((row) => fields.map((field) => row[field]))]);
  const lines = [...list.tBodies[0].rows];
  lines.forEach((line, index) => {
    line.tabIndex = 0;
    line.onclick = () => line.focus({ preventScroll: true });
    line.onfocus = () => choose(index);
  });
  function choose(index) {
    lines.forEach((line, other) => line.classList.toggle("chosen", other === index));
    showTrial(run, number, rows[index]);
  }
  const more = make("button", { className: "more" }, `Show more (${most} of ${rows.length})`);
  more.onclick = () => showList(run, number, rows, most * 4);
  byId("list").replaceChildren(list, rows.length > most ? more : "");
  if (rows.length) choose(0);
  else byId("trial").replaceChildren(make("p", {}, "No trial matches. Shared baselines are listed under one run only."));
}

function link(run, path, text) {
  return make("a", { href: run.base + path.split("/").map(encodeURIComponent).join("/") }, text);
}

async function showFolder(box, run, number, row, path) {
  if (!path) return box.append(make("p", {}, "Nothing was saved."));
  const sources = await unpack("sources");
  const [files, leftOut] = sources.folders[`${number}/${path}`] ?? [[], null];
  for (const [name, text] of files) box.append(make("p", {}, name), make("pre", {}, sources.texts[text]));
  const note = make("p", {}, link(run, path, "Open the folder"));
  if (leftOut === null && !run.alone) {
    const href = `${run.base}report.html#${new URLSearchParams({ trial: row.id })}`;
    note.prepend(make("a", { href }, "Read it in the run's own report"), " · ");
  }
  if (leftOut === null) note.prepend("Left out to keep this page small. ");
  else if (leftOut) note.prepend(`Files not shown: ${leftOut}. `);
  else if (!files.length) note.prepend("No files to show. ");
  box.append(note);
}

function showTrial(run, number, row) {
  const flags = listed(row.flags).map((flag) => make("span", { className: "flag" }, flag));
  const others = run.fields.filter((field) => !["id", "flags"].includes(field) && row[field] !== null);
  const facts = others.filter((field) => !run.filters.includes(field) || field === "status");
  const transcript = row.transcript
    ? [link(run, row.transcript, "Transcript"), ": to read it, run ", make("code", {}, run.viewer), " in this page's folder."]
    : ["No transcript."];
  const firstFolder = row.panes.findIndex(([kind]) => kind === "folder");
  const panes = row.panes.map(([kind, title, content], index) => {
    const wide = index < firstFolder || (index === firstFolder && index === row.panes.length - 1);
    const box = make("div", { className: wide ? "wide" : "" }, make("h3", {}, title));
    if (kind === "text") box.append(make("pre", {}, content));
    if (kind === "table") box.append(table(content));
    if (kind === "folder") showFolder(box, run, number, row, content);
    return box;
  });
  byId("trial").replaceChildren(
    make("h2", {}, row.id, ...flags),
    make("p", {}, facts.map((field) => `${heading(field)}: ${show(row[field])}`).join(" · ")),
    make("p", {}, ...transcript),
    make("div", { className: "panes" }, ...panes),
  );
}

async function drawCharts() {
  const config = {
    responsive: true,
    displaylogo: false,
    modeBarButtons: [["toImage"]],
    toImageButtonOptions: { format: "svg", filename: "ldb" },
  };
  for (const chart of document.querySelectorAll(".chart")) {
    const { data, layout } = JSON.parse(chart.dataset.figure);
    await Plotly.newPlot(chart, data, layout, config);
    chart.on("plotly_click", ({ points: [point] }) => point.customdata && showTrials(point.customdata));
    await new Promise((resume) => setTimeout(resume));
  }
  document.body.dataset.drawn = "true";
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset?.where) showTrials(JSON.parse(target.dataset.where));
});
const linked = new URLSearchParams(location.hash.slice(1)).get("trial");
if (linked) showTrials({ run: 0, id: linked });
drawCharts();
