import { execFileSync } from "node:child_process";

/** The engine's answers, which tests/vectors works out anew at each run. */
export const vectors = JSON.parse(execFileSync(process.env.VECTORS, { maxBuffer: 1e8 }));
