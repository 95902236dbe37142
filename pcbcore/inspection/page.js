"use strict";
// Names and labels are the user's text: they reach the page only as text nodes, never as markup.
const $ = (id) => document.getElementById(id);
const header = JSON.parse($("header").textContent);
const VERDICTS = ["pass", "review", "fail", "error"];
const MAP_CELLS = 28;
const STORAGE_KEY = `pcbcore-review-${header.id}`;
const labels = header.model.labels;

// Calls near the first one seen at a place share its cell, even across a line of the grid.
const firsts = new Map();
function placeOf(x, y) {
  const [column, row] = [x, y].map((share) => Math.floor(share * MAP_CELLS));
  for (const cell of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${column + dx},${row + dy}`))) {
    const first = firsts.get(cell);
    if (first && Math.hypot(first.x - x, first.y - y) < 0.5 / MAP_CELLS) return cell;
  }
  const cell = `${column},${row}`;
  if (!firsts.has(cell)) firsts.set(cell, { x, y });
  return cell;
}

const boards = [...document.querySelectorAll('#data > [type="application/json"]')].map((script, number) => {
  const [board, fields] = JSON.parse(script.textContent);
  const frame = header.reference ?? board;
  board.defects.forEach((call, index) => {
    const x = (call.reference_x ?? (call.x1 + call.x2) / 2) / frame.width;
    const y = (call.reference_y ?? (call.y1 + call.y2) / 2) / frame.height;
    Object.assign(call, { key: `${number}/${index}`, field: fields[index], x, y, cell: placeOf(x, y) });
  });
  return Object.assign(board, { number, pictures: script.nextElementSibling });
});

// A decision is the label that the operator accepted, or null for a rejected call. Each has a key of its own in
// storage, so two open tabs do not undo each other.
const decisions = new Map();
const isDecided = (call) => decisions.has(call.key);
const kindOf = (call) => (isDecided(call) ? decisions.get(call.key) : call.label);
const stateOf = (call) => (!isDecided(call) ? "undecided" : kindOf(call) === null ? "rejected" : "accepted");
const filter = { verdict: null, kind: null, cell: null };
let listed = [];
let current = { board: null, call: 0 };
let marks = [];

function element(tag, attributes, ...children) {
  const drawn = ["svg", "image", "rect"].includes(tag);
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

function fill(parent, nodes) {
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.append(node);
  parent.replaceChildren(fragment);
  return parent;
}

const jpeg = (text) => `data:image/jpeg;base64,${text}`;
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function say(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    say("This browser does not keep decisions for this page. Save the review before you close it.");
  }
}

function loadDecisions() {
  withStorage((storage) => {
    decisions.clear();
    for (const [name, value] of Object.entries(storage)) {
      if (name.startsWith(`${STORAGE_KEY}/`)) decisions.set(name.slice(STORAGE_KEY.length + 1), JSON.parse(value));
    }
  });
}

function bars(id, key, counts) {
  const most = Math.max(1, ...counts.values());
  const rows = [...counts].map(([name, count]) =>
    element(
      "button",
      {
        class: key === "verdict" ? `bar ${name}` : "bar",
        "aria-pressed": filter[key] === name,
        title: name,
        onclick: () => setFilter(key, name),
      },
      element("span", {}, name),
      element("i", { style: `width: ${(100 * count) / most}%` }),
      element("span", {}, count.toLocaleString("en")),
    ),
  );
  fill($(id), rows.length ? rows : ["None"]);
}

function setFilter(key, value) {
  filter[key] = filter[key] === value ? null : value;
  showSummary();
  showList();
}

function showSummary() {
  const verdicts = new Map(VERDICTS.map((verdict) => [verdict, 0]));
  const kinds = new Map();
  const cells = new Map();
  let calls = 0;
  let decided = 0;
  for (const board of boards) {
    verdicts.set(board.verdict, verdicts.get(board.verdict) + 1);
    for (const call of board.defects) {
      const kind = kindOf(call);
      calls += 1;
      decided += isDecided(call);
      if (kind === null) continue;
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      if (filter.kind !== null && kind !== filter.kind) continue;
      const mark = cells.get(call.cell) ?? { cell: call.cell, x: call.x, y: call.y, boards: new Set() };
      cells.set(call.cell, mark);
      mark.boards.add(board);
    }
  }
  const passed = verdicts.get("pass");
  const share = boards.length ? `${Math.floor((1000 * passed) / boards.length) / 10}%` : "–";
  fill($("yield"), [element("b", {}, share), `${passed.toLocaleString("en")} of ${plural(boards.length, "board")} passed`]);
  $("progress").textContent = `${decided.toLocaleString("en")} of ${plural(calls, "call")} decided`;
  bars("verdicts", "verdict", verdicts);
  bars("kinds", "kind", new Map([...kinds].sort((first, second) => second[1] - first[1])));
  marks = [...cells.values()].sort((first, second) => first.boards.size - second.boards.size);
  drawMap();
}

const backdrop = new Image();

function drawMap() {
  const canvas = $("map");
  const frame = header.reference ?? boards.find((board) => board.width) ?? { width: 1, height: 1 };
  canvas.height = Math.round(canvas.width * Math.min(frame.height / frame.width, 3));
  const pen = canvas.getContext("2d");
  if (backdrop.naturalWidth) {
    pen.globalAlpha = 0.45;
    pen.drawImage(backdrop, 0, 0, canvas.width, canvas.height);
  }
  const most = marks.at(-1)?.boards.size ?? 1;
  Object.assign(pen, { font: "bold 20px sans-serif", textAlign: "center", textBaseline: "middle", lineWidth: 2 });
  for (const mark of marks) {
    const weight = most > 1 ? (mark.boards.size - 1) / (most - 1) : 0;
    const [x, y] = [mark.x * canvas.width, mark.y * canvas.height];
    pen.globalAlpha = 0.7 + 0.3 * weight;
    pen.beginPath();
    pen.arc(x, y, 6 + 16 * weight, 0, 2 * Math.PI);
    pen.fillStyle = mark.cell === filter.cell ? "#1463d6" : "#c62828";
    pen.fill();
    pen.strokeStyle = pen.fillStyle = "#fff";
    pen.stroke();
    if (weight >= 0.5) pen.fillText(mark.boards.size, x, y);
  }
  $("map-note").textContent = most > 1 ? `The largest mark has a call on ${plural(most, "board")}.` : "No place recurs.";
}

function rowOf(board) {
  board.row ??= element("div", { class: "row", title: board.image, onclick: () => select(board, 0) });
  const decided = board.defects.filter(isDecided).length;
  board.row.replaceChildren(
    element("span", {}, element("bdi", {}, board.image)),
    element("span", { class: "quiet" }, board.defects.length ? `${decided}/${board.defects.length}` : ""),
    element("span", { class: `badge ${board.verdict}` }, board.verdict),
  );
  return board.row;
}

function showList() {
  const text = $("search").value.normalize().toLowerCase();
  const wanted = (call) =>
    (filter.kind === null || kindOf(call) === filter.kind) &&
    (filter.cell === null || call.cell === filter.cell) &&
    !($("open").checked && isDecided(call));
  const byCall = filter.kind !== null || filter.cell !== null || $("open").checked;
  listed = boards.filter(
    (board) =>
      (filter.verdict ?? board.verdict) === board.verdict &&
      board.image.normalize().toLowerCase().includes(text) &&
      (!byCall || board.defects.some(wanted)),
  );
  fill($("boards"), listed.map(rowOf));
  $("count").textContent = `${listed.length.toLocaleString("en")} of ${plural(boards.length, "board")}`;
  $("clear").hidden = !(byCall || text || filter.verdict);
  const board = listed.includes(current.board) ? current.board : (listed.find((each) => each.defects.length) ?? listed[0]);
  select(board, Math.max(board?.defects.findIndex(wanted) ?? 0, 0), true);
}

function select(board, call, anew = false) {
  current.board?.row.removeAttribute("aria-current");
  const changed = anew || board !== current.board;
  current = { board, call };
  if (changed) showBoard();
  if (!board) return;
  board.row.setAttribute("aria-current", true);
  board.row.scrollIntoView({ block: "nearest" });
  board.defects.forEach((each, index) => {
    const classes = `${stateOf(each)} ${index === call ? "current" : ""}`;
    each.box.setAttribute("class", classes);
    each.card.className = `call ${classes}`;
    each.card.querySelector(".state").textContent = stateOf(each);
    each.card.querySelector("select").value = kindOf(each) ?? each.label;
  });
  if (!anew) board.defects[call]?.card.scrollIntoView({ block: "nearest" });
}

function boxOf(call, attributes) {
  return element("rect", { x: call.x1, y: call.y1, width: call.x2 - call.x1, height: call.y2 - call.y1, ...attributes });
}

function cardOf(board, call, index, picture) {
  const [x, y] = [(call.x1 + call.x2 - call.field) / 2, (call.y1 + call.y2 - call.field) / 2];
  const [width, height] = [call.field * (header.reference ? 2 : 1), call.field];
  const act = (decision) => (event) => {
    event.stopPropagation();
    event.target.blur();
    select(board, index);
    decide(decision(event), false);
  };
  const size = call.width_mm === null ? null : `${call.width_mm.toFixed(2)} × ${call.height_mm.toFixed(2)} mm`;
  const place = size
    ? `${size} at ${call.x_mm.toFixed(1)}, ${call.y_mm.toFixed(1)}`
    : `at ${Math.round((call.x1 + call.x2) / 2)}, ${Math.round((call.y1 + call.y2) / 2)} px`;
  const options = [...new Set([call.label, ...labels])].map((label) => element("option", { value: label }, label));
  return element(
    "div",
    { onclick: () => select(board, index) },
    element(
      "p",
      {},
      element("b", {}, call.score ? `${call.label} ${call.score.toFixed(2)}` : call.label),
      element("span", { class: `badge ${call.verdict}` }, call.verdict),
    ),
    element(
      "svg",
      { viewBox: `${x} ${y} ${width} ${height}` },
      element("image", { href: jpeg(picture), x, y, width, height }),
      boxOf(call),
      ...(header.reference ? [element("rect", { x: x + height, y, width: 0.01, height, style: "stroke: #fff; stroke-width: 3" })] : []),
    ),
    element("p", { class: "quiet" }, place, element("span", { class: "state" })),
    element(
      "p",
      {},
      element("button", { onclick: act(() => kindOf(call) ?? call.label) }, "Accept"),
      element("button", { onclick: act(() => null) }, "Reject"),
      element("select", { "aria-label": "Label", onchange: act((event) => event.target.value) }, ...options),
    ),
  );
}

function showBoard() {
  const { board } = current;
  if (!board) return fill($("board"), [element("p", { class: "quiet" }, "No board matches.")]);
  const [photo, ...spots] = board.pictures.textContent.split(" ");
  const hint = header.reference && spots.length ? "; each shows this board, then the reference" : "";
  const parts = [
    element(
      "div",
      { class: "title" },
      element("h3", {}, board.image),
      element("span", { class: `badge ${board.verdict}` }, board.verdict),
      element("span", { class: "quiet" }, board.verdict === "error" ? "not inspected" : plural(spots.length, "call") + hint),
    ),
    element("p", { class: `reason ${board.verdict}` }, board.reason),
  ];
  if (photo) {
    const { width, height } = board;
    board.defects.forEach((call, index) => {
      call.box = boxOf(call, { onclick: () => select(board, index) });
      call.card = cardOf(board, call, index, spots[index]);
    });
    const frame = element("svg", { class: "photo", viewBox: `0 0 ${width} ${height}` });
    const image = element("image", { href: jpeg(photo), width, height, preserveAspectRatio: "none" });
    parts.push(fill(frame, [image, ...board.defects.map((call) => call.box)]));
    parts.push(fill(element("div", { class: "calls" }), board.defects.map((call) => call.card)));
  }
  fill($("board"), parts).scrollTop = 0;
}

function decide(decision, moveOn = true) {
  const call = current.board?.defects[current.call];
  if (!call) return;
  const name = `${STORAGE_KEY}/${call.key}`;
  if (decision === undefined) decisions.delete(call.key);
  else decisions.set(call.key, decision);
  withStorage((storage) => (decision === undefined ? storage.removeItem(name) : storage.setItem(name, JSON.stringify(decision))));
  rowOf(current.board);
  showSummary();
  select(current.board, current.call);
  if (moveOn) stepCall(1);
}

function stepCall(step) {
  if (current.board?.defects[current.call + step]) return select(current.board, current.call + step);
  for (let index = listed.indexOf(current.board) + step; listed[index]; index += step) {
    const count = listed[index].defects.length;
    if (count) return select(listed[index], step > 0 ? 0 : count - 1);
  }
}

function stepBoard(step) {
  const board = listed[listed.indexOf(current.board) + step];
  if (board) select(board, 0);
}

// A board with an undecided call stays out: that call would train as background. So does one with a part unjudged.
function save() {
  const reviewed = boards.filter((board) => board.defects.length && board.defects.every(isDecided));
  const whole = reviewed.filter((board) => !board.reason);
  const begun = boards.filter((board) => board.defects.some(isDecided)).length;
  if (!whole.length) return say("Nothing to save yet: a board is saved once all of its calls are decided.");
  const kept = whole.flatMap((board) => board.defects.filter((call) => kindOf(call) !== null).map((call) => [board, call]));
  const names = [...new Set([...labels, ...kept.map(([, call]) => kindOf(call))])];
  const coco = {
    info: { description: "A model's calls, accepted or relabelled in pcbcore's inspection report", format_version: 1 },
    images: whole.map((board) => ({ id: board.number + 1, file_name: board.image, width: board.width, height: board.height })),
    categories: names.map((name, index) => ({ id: index + 1, name })),
    annotations: kept.map(([board, call], index) => {
      const [width, height] = [call.x2 - call.x1, call.y2 - call.y1].map((side) => Math.round(side * 10) / 10);
      const category_id = names.indexOf(kindOf(call)) + 1;
      return { id: index + 1, image_id: board.number + 1, category_id, bbox: [call.x1, call.y1, width, height], area: width * height, iscrowd: 0 };
    }),
  };
  const href = URL.createObjectURL(new Blob([JSON.stringify(coco)], { type: "application/json" }));
  element("a", { href, download: "review.json" }).click();
  const left = begun - whole.length;
  say(
    `Saved ${plural(whole.length, "board")} as review.json.` +
      (left ? ` Left out ${plural(left, "board")} with an undecided call or a part that was not compared.` : ""),
  );
}

const KEYS = {
  arrowright: () => stepCall(1),
  arrowleft: () => stepCall(-1),
  arrowdown: () => stepBoard(1),
  arrowup: () => stepBoard(-1),
  a: () => {
    const call = current.board?.defects[current.call];
    if (call) decide(kindOf(call) ?? call.label);
  },
  r: () => decide(null),
  u: () => decide(undefined, false),
  s: save,
  ...Object.fromEntries(labels.slice(0, 9).map((label, index) => [index + 1, () => decide(label)])),
};

document.onkeydown = (event) => {
  if (event.target.matches("#search, select")) {
    if (event.key === "Enter" || event.key === "Escape") event.target.blur();
    return;
  }
  const action = KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
};
$("map").onclick = ({ offsetX, offsetY, target }) => {
  const distance = (mark) => Math.hypot(mark.x * target.clientWidth - offsetX, mark.y * target.clientHeight - offsetY);
  const [nearest] = marks.filter((mark) => distance(mark) < 14).sort((first, second) => distance(first) - distance(second));
  setFilter("cell", nearest?.cell ?? null);
};
$("search").oninput = $("open").onchange = showList;
$("save").onclick = save;
$("clear").onclick = () => {
  Object.assign(filter, { verdict: null, kind: null });
  $("search").value = "";
  $("open").checked = false;
  setFilter("cell", null);
};
window.onstorage = () => {
  loadDecisions();
  showSummary();
  showList();
};

const { origin, rules } = header.model;
$("conditions").textContent = [
  header.reference ? `Reference ${header.reference.image}` : "No reference",
  `model ${origin.variant ?? "unnamed"}`,
  `review from ${rules.review_score.toFixed(2)}, fail from ${rules.fail_score.toFixed(2)}`,
].join(" · ");
fill($("keys"), labels.slice(0, 9).map((label, index) => element("span", {}, element("kbd", {}, index + 1), ` ${label}`)));
if (header.not_inspected.length) {
  say(`This inspection was interrupted: ${plural(header.not_inspected.length, "board")} not inspected. Run it again with --resume.`);
}
backdrop.onload = drawMap;
if ($("reference").textContent) backdrop.src = jpeg($("reference").textContent);
loadDecisions();
showSummary();
showList();
