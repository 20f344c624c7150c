// One message to the pages' handlers, and storing what the answer says.

import { documentsFor, home } from "./addresses.js";
import * as storage from "./storage.js";
import { send } from "./transport.js";
import { offsetAt, offsets } from "./zone.js";

/** `store` has the documents for which there was no room. */
export class Unsaved extends Error {
  constructor(store) {
    super("The documents could not be stored");
    this.store = store;
  }
}

export const messageFor = (url, documents = storage.read(documentsFor(url))) => ({
  url: url.href.slice(home.length),
  languages: navigator.languages,
  time: Date.now(),
  zone: offsetAt(Date.now()),
  offsets: "progress" in documents ? offsets(Date.now()) : [],
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  documents,
});

/** The answer, with the `documents` as it left them. If another tab wrote meanwhile, it is asked for again. */
export async function exchange(url, form, signal) {
  const posted = form && (await encode(form));
  // A file may be of any kind, so it goes with all that it could be merged into.
  const wanted = documentsFor(posted?.uploads.length ? new URL("backup.html", home) : url);
  for (let attempt = 0; attempt < 5; attempt++) {
    const message = messageFor(url, storage.read(wanted));
    const answer = await send({ ...message, ...posted }, signal);
    try {
      if (storage.write(answer.store ?? {}, message.documents))
        return { ...answer, documents: { ...message.documents, ...answer.store } };
    } catch {
      throw new Unsaved(answer.store);
    }
  }
  throw new Error("The documents keep changing");
}

async function encode(data) {
  const base64 = (file) =>
    new Promise((resolve, reject) => {
      const reader = Object.assign(new FileReader(), { onerror: reject });
      reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
      reader.readAsDataURL(file);
    });
  const files = [...data].filter(([, value]) => value.name);
  return {
    form: [...data].filter(([, value]) => typeof value === "string"),
    uploads: await Promise.all(
      files.map(async ([field, file]) => ({ field, name: file.name, data: await base64(file) })),
    ),
  };
}
