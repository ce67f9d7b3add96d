// Is given the network, and then batch after batch. It answers with bytes, or with why it has failed.

import start, { Evaluator } from "./evaluator-glue.js";
import { causeOf } from "./panics.js";

/** @type {?Evaluator} */
let evaluator = null;

onmessage = async ({ data }) => {
  try {
    if (evaluator) return postMessage(evaluator.evaluate(data));
    await start({ module_or_path: data.module });
    evaluator = new Evaluator(new Uint8Array(await data.weights.arrayBuffer()));
    postMessage(null);
  } catch (error) {
    postMessage(causeOf(error));
  }
};
