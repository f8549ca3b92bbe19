// The documents that the server is told about.

import * as vscode from "vscode";
import manifest from "../package.json";

/** Other schemes, such as `git`, hold old revisions whose diagnostics would only be noise. */
const SCHEMES = ["file", "untitled"];

/**
 * Every file that a rename or a fix can edit. The server must see their unsaved changes, so they are chosen by name:
 * the JSON ones keep their language, and another extension may have claimed the rest.
 */
const EDITED_FILES = ["**/*.{tf,tofu,tfvars,tftpl,hcl}", "**/*.{tf,tofu,tfvars}.json"];

/** The documents in one of our own languages. */
export const hclSelector = manifest.contributes.languages.flatMap(({ id }) =>
  SCHEMES.map((scheme) => ({ language: id, scheme })),
);

export const documentSelector = [...hclSelector, ...EDITED_FILES.map((pattern) => ({ pattern, scheme: "file" }))];

export const isOurs = (document: vscode.TextDocument): boolean =>
  vscode.languages.match(documentSelector, document) > 0;
