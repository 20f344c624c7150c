// The shell outlives every page. It turns links and forms into messages, one at a time, and shows the answers.

import { destination, documentsFor, isPage, move, pageOf, sameAddress } from "./addresses.js";
import { stepBack } from "./back_step.js";
import { on } from "./controls.js";
import { exchange, messageFor, Unsaved } from "./exchange.js";
import "./lasting.js";
import { dismiss, tell, tellTrouble } from "./notices.js";
import { paint, prepare, settle } from "./painting.js";
import * as storage from "./storage.js";
import { meanwhile, remember } from "./transport.js";

const root = document.documentElement;
const unsent = new Set(); // fields changed since their form was last sent
const jobs = [];
let owed = []; // the jobs that failed, which a notice offers to try again
const refused = []; // the fields whose values were refused
let shown = new URL(location.href);
let asking; // aborted when the answer being awaited would no longer be shown

const moved = () => document.dispatchEvent(new Event("tenbou:moved"));

/** Go to an address. Options: `replace` the history entry; `form`, a FormData, to post. */
export function visit(address, options = {}) {
  const job = { ...options, url: new URL(address, location.href) };
  // A page that draws itself from its address has it at once, so that nothing entered waits on the answer.
  const isInstant = !job.form && pageOf(job.url) === pageOf(shown) && document.querySelector("main [data-instant]");
  if (isInstant && !job.returning) move(job.url, job.replace);
  if (job.form) payFirst(job);
  enqueue({ ...job, replace: job.replace || Boolean(isInstant) });
  if (isInstant) moved();
}

/** Draw the page again from what is stored now. */
export function refresh() {
  enqueue({ replace: true });
}

async function enqueue(job) {
  if (jobs.push(job) > 1) {
    if (!jobs[0].form && overtaken()) asking.abort();
    return;
  }
  root.dataset.busy = "";
  for (; jobs.length; jobs.shift()) {
    const next = jobs[0];
    asking = new AbortController();
    if (next.form || !overtaken()) await run(next).catch((error) => owe(next, error));
  }
  delete root.dataset.busy;
}

// A later visit will draw the page anyway. A later post may not, and a refresh draws only what is shown.
const overtaken = () => jobs.slice(1).some((job) => job.url && !job.form);

/** A post outdates one of the same subject. A visit outdates any other, and a post from the sheet that it changes. */
function forgive(job) {
  const isOutdated = (other) =>
    job.form ? job.subject && other.subject === job.subject : !other.form || (job.url && other.inSheet);
  owed = owed.filter((other) => !isOutdated(other));
  if (!owed.length) dismiss(".trouble");
}

/** No post passes one that failed and is still on screen, as a win would pass the riichi of its hand. */
function payFirst(job) {
  const due = owed.filter((other) => other.form && other.source?.isConnected && other.subject !== job.subject);
  owed = owed.filter((other) => !due.includes(other));
  due.forEach(enqueue);
}

function owe(job, error) {
  forgive(job);
  owed.push(job);
  const again = () => {
    dismiss(".trouble");
    owed.splice(0).forEach(enqueue);
  };
  const save = () => {
    for (const [name, text] of Object.entries(error.store))
      if (text !== null) storage.download({ name: `tenbou-${name}.json`, text });
  };
  const isUnsaved = error instanceof Unsaved;
  const actions = { retry: again, export: isUnsaved && save, dismiss: () => owed.splice(0) };
  tellTrouble(isUnsaved ? "unsaved" : "failed", actions);
}

async function run(job) {
  let url = job.url ?? new URL(location.href);
  if (job.replace && !job.form) await stepBack(url);
  if (!job.form && !job.isShown && (await showEarly(url, job))) return;
  const answer = await exchange(url, job.form, asking.signal);
  if (!answer.status) return; // it was not waited for
  forgive(job);
  if (answer.status < 400) {
    if (job.url && !job.afterRefusal) dismiss(".error");
    job.dialog?.close();
  }
  if (answer.download) storage.download(answer.download);
  if (answer.notice) tell(answer.notice);
  if (answer.status >= 400 && job.fields) refuse(job, answer);
  if (overtaken()) return;
  if (answer.url) url = new URL(answer.url, url);
  if (!answer.html) {
    // A job of its own, so that retrying it cannot repeat the post.
    const afterRefusal = answer.notice?.kind === "error"; // such as of one file among several
    if (answer.url)
      jobs.splice(1, 0, { url, replace: job.replace || job.returning, returning: false, afterRefusal });
    else if (Object.keys(answer.store ?? {}).length) jobs.splice(1, 0, { replace: true });
    return;
  }
  if (job.replace && job.form) await stepBack(url);
  const page = await prepare(answer.html);
  if (overtaken()) return;
  show(page, url, job);
  if (answer.status === 200) remember(messageFor(url, answer.documents), answer.html);
}

/** Show whatever can be had before the answer. Gives true if the answer could add nothing to it. */
async function showEarly(url, job) {
  const early = await meanwhile(messageFor(url));
  const page = early && (await prepare(early.html));
  if (!page || overtaken()) return overtaken();
  show(page, url, job, early.provisional);
  // The answer takes its place, and moves the page only if that could not be read yet.
  Object.assign(job, { replace: true, placed: !early.provisional });
  return early.final;
}

/** A value that was refused keeps its page from being left, once. Back cannot be held, so there it is told. */
function refuse(job, { notice }) {
  const leaving = jobs.filter((later) => later.url && !later.form);
  for (const later of leaving) {
    if (later.returning) later.afterRefusal = true;
    else jobs.splice(jobs.indexOf(later), 1);
  }
  if (leaving.length) tellUnsaved(job.fields[0], notice?.text);
  else refused.push(...job.fields);
}

function tellUnsaved(field, reason = field.validationMessage) {
  const words = document.getElementById("notice").content.querySelector("[data-refused]").textContent;
  const label = field.getAttribute("aria-label") ?? field.labels[0]?.textContent.trim() ?? field.value;
  tell({ text: `${words.replace("*", () => label)} ${reason}`, kind: "error" });
  field.scrollIntoView({ block: "center" });
}

/** Send the values that a form saves by itself. Gives false if one cannot be, which is told. */
function sendUnsent() {
  for (const field of refused.splice(0)) if (field.matches("[aria-invalid]")) unsent.add(field);
  const fields = [...unsent].filter((field) => field.isConnected && savesItself(field.form));
  const invalid = fields.find((field) => !field.checkValidity());
  for (const form of new Set(fields.map((field) => field.form))) if (form.checkValidity()) submit(form);
  unsent.clear();
  if (invalid) tellUnsaved(invalid);
  return !invalid;
}

const savesItself = (form) => form?.matches("[data-auto][method=post]");

function show(page, url, job, provisional = false) {
  move(url, job.replace || job.returning);
  shown = url;
  root.toggleAttribute("data-provisional", provisional);
  const waiting = (field) => [...jobs.slice(1), ...owed].some(({ source }) => source && source === field.form);
  const isNew = paint(page, (field) => unsent.has(field) || field === job.typing || waiting(field));
  if (job.placed) return;
  const target = job.url && url.hash && document.getElementById(url.hash.slice(1));
  if (job.returning && history.state?.scroll >= 0) scrollTo(0, history.state.scroll);
  else if (target) target.scrollIntoView();
  else if (isNew) scrollTo(0, 0);
}

const passingDialog = (element) =>
  element.closest("[data-stay]") ? null : element.closest("dialog:not([data-leave])");

function submit(form, button, typing) {
  const attribute = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const url = new URL(attribute("action") ?? "", location.href);
  const data = new FormData(form, button);
  const replace = Boolean(typing) || [form, button].some((element) => element?.hasAttribute("data-replace"));
  const pressed = button ?? form.querySelector("[type=file]");
  const options = { replace, typing, source: form, dialog: pressed && passingDialog(pressed) };
  const changed = [...unsent].filter((field) => field.form === form);
  for (const field of changed) unsent.delete(field);
  for (const input of form.querySelectorAll("[type=file]")) input.value = "";
  if (attribute("method")?.toLowerCase() !== "post") {
    url.search = new URLSearchParams([...data].filter(([, value]) => value !== ""));
    return visit(url, options);
  }
  const subject = JSON.stringify([url, ...(button ? data : [form.getAttribute("id") ?? [...data.keys()]])]);
  if (button && jobs.some((job) => job.subject === subject)) return; // a double tap is one entry
  const typedIn = changed.filter((field) => savesItself(form) && !field.matches("[type=file], [type=radio]"));
  visit(url, {
    ...options,
    form: data,
    subject,
    inSheet: Boolean(form.closest("main dialog")),
    fields: typedIn.length ? typedIn : null,
  });
}

on("click", "a[href]:not([download], [target])", (link, event) => {
  const url = destination(link);
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!isPage(url) || (url.hash && sameAddress(url, location))) return;
  event.preventDefault();
  if (sendUnsent()) visit(url, { replace: link.hasAttribute("data-replace"), dialog: passingDialog(link) });
});

on("submit", "form:not([method=dialog])", (form, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  submit(form, event.submitter);
});

function typed(field, event) {
  const group = field.type === "radio" && field.form ? [...field.form.querySelectorAll("[type=radio]")] : [field];
  for (const member of group) if (member.name === field.name) unsent.add(member);
  if (field.hasAttribute("data-live") && !event.isComposing) submit(field.form, null, field);
}
on("input", "input, select, textarea", typed);
on("compositionend", "[data-live]", typed);
// A field also says that it has changed as its page is taken away, when it has been sent already.
on("change", ":is(input, select, textarea):not([data-live])", (field) => {
  if (unsent.has(field) && field.form?.hasAttribute("data-auto") && field.form.reportValidity()) submit(field.form);
});

document.addEventListener(
  "close",
  ({ target }) => target.dataset.leave && !target.open && visit(target.dataset.leave, { replace: true }),
  true,
);

addEventListener("popstate", () => {
  if (sameAddress(location, shown) && !jobs.length) return;
  visit(location.href, { returning: true, afterRefusal: !sendUnsent() });
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("beforeunload", (event) => {
  const isTyping = [...unsent].some((field) => field.isConnected && savesItself(field.form));
  if (isTyping || [...jobs, ...owed].some((job) => job.form)) event.preventDefault();
});
storage.watch(() => documentsFor(shown), refresh);

// The first paint knew nothing of this browser.
const languages = root.dataset.languages.split(" ");
const language = navigator.languages.map((tag) => tag.split("-")[0]).find((name) => languages.includes(name));
const isPersonal = "provisional" in root.dataset || Object.keys(storage.read(["settings"])).length;
globalThis.firstPaint.adopt(document);
settle();
if (root.dataset.mark) enqueue({ replace: true, isShown: !("provisional" in root.dataset) });
else if (isPersonal || (language ?? languages[0]) !== root.lang || (shown.search && !("queried" in root.dataset)))
  refresh();
else delete root.dataset.busy;
