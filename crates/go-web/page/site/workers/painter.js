// Makes one picture. It answers with the file's bytes, or with why it could not.

import start, { paint } from "./painter-glue.js";
import { causeOf } from "./panics.js";

onmessage = async ({ data: { module, name, recording, node, language, messages } }) => {
  try {
    await start({ module_or_path: module });
    postMessage(paint(name, recording, node, language, messages));
  } catch (error) {
    postMessage(causeOf(error));
  }
};
