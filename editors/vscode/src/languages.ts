// The documents that the server is told about.

import manifest from "../package.json";

/** Other schemes, such as `git`, hold old revisions whose diagnostics would only be noise. */
const SCHEMES = ["file", "untitled"];

export const documentSelector = manifest.contributes.languages.flatMap(({ id }) =>
  SCHEMES.map((scheme) => ({ language: id, scheme })),
);
