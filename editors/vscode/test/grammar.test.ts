// Tokenises Terraform with the engine that VS Code uses, and checks the scope of chosen pieces.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import manifest from "../package.json";

const TERRAFORM = "source.hcl.terraform";
const MARKDOWN = "markdown.hcl.codeblock";

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  loadGrammar: (scope) => {
    const entry = manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope);
    assert.ok(entry);
    return Promise.resolve(parseRawGrammar(readFileSync(join(__dirname, "..", entry.path), "utf8"), entry.path));
  },
});

/** Each key must be a whole token, and wherever it occurs its innermost scope must start with the value. */
function check(name: string, source: string, expected: Record<string, string>, language = TERRAFORM): void {
  test(name, async () => {
    const grammar = await registry.loadGrammar(language);
    assert.ok(grammar);
    let state = INITIAL;
    const tokens = source.split("\n").flatMap((line) => {
      const result = grammar.tokenizeLine(line, state);
      state = result.ruleStack;
      return result.tokens.map((token) => ({
        text: line.slice(token.startIndex, token.endIndex).trim(),
        scope: token.scopes.at(-1) ?? "",
      }));
    });
    for (const [text, scope] of Object.entries(expected)) {
      const found = tokens.filter((token) => token.text === text);
      assert.notEqual(
        found.length,
        0,
        `no token \`${text}\` among ${JSON.stringify(tokens.map((token) => token.text))}`,
      );
      for (const token of found)
        assert.ok(token.scope.startsWith(scope), `\`${text}\` is ${token.scope}, not ${scope}`);
    }
    assert.equal(state.depth, 1, "a rule is still open at the end");
  });
}

const BLOCK = "entity.name.type.block";
const LABEL = "variable.other.enummember.label";
const ATTRIBUTE = "variable.other.property.declaration";
const VARIABLE = "variable.other.readwrite";
const KEYWORD = "keyword.control";
const STRING = "string.quoted";
const HEREDOC = "string.unquoted.heredoc";
const ESCAPE = "constant.character.escape";

check(
  "blocks, labels and attributes",
  `resource "google_x" bare-label {
\tnested{ größe = 1.5e3 }
}`,
  {
    resource: BLOCK,
    '"google_x"': LABEL,
    "bare-label": LABEL,
    nested: BLOCK,
    größe: ATTRIBUTE,
    "1.5e3": "constant.numeric",
  },
);

check("a header that is still being typed", 'resource "google_\nnext = 1', { '"google_': LABEL, next: ATTRIBUTE });

check("an unclosed string ends with its line", 'a = "open\nnext = true', {
  open: STRING,
  next: ATTRIBUTE,
  true: "constant.language",
});

check("comments", '# one\na = "http://x#y" // two\n/* three\nb = 1 */', {
  one: "comment.line",
  two: "comment.line",
  "http://x#y": STRING,
  "b = 1": "comment.block",
});

check("escapes", 'a = "\\" \\u00e9 \\d $${one} %%{two}"', {
  '\\"': ESCAPE,
  "\\u00e9": ESCAPE,
  "\\d": "invalid.illegal",
  "$${": ESCAPE,
  "%%{": ESCAPE,
  "one}": STRING,
});

check("strings and objects inside an interpolation", 'a = "x${lookup({ key = "}${inner}" }, var.name)}tail"', {
  "${": "punctuation.definition.template-expression.begin",
  lookup: "support.function",
  key: ATTRIBUTE,
  inner: VARIABLE,
  var: "variable.language",
  name: "variable.other.property",
  tail: STRING,
});

check("directives", 'a = "%{~ for x in xs ~}%{ if x }yes%{ else }no%{ endif }%{ endfor }"', {
  for: KEYWORD,
  in: KEYWORD,
  if: KEYWORD,
  else: KEYWORD,
  endif: KEYWORD,
  endfor: KEYWORD,
  "~}": "punctuation.definition.template-expression.end",
  yes: STRING,
});

check(
  "a heredoc ends only at its own marker, and has templates but no backslash escapes",
  `a = <<-EOT
  # "text \\n
  EOT2
  \${local.x} $\${literal}
  EOT
after = 1`,
  {
    EOT: KEYWORD,
    '# "text \\n': HEREDOC,
    EOT2: HEREDOC,
    local: "variable.language",
    "literal}": HEREDOC,
    after: ATTRIBUTE,
  },
);

check(
  "a `for` expression over several lines is no block",
  `a = {
  for key, value in {
    b = 1
  } :
  key => value...
  if "x" == key
}`,
  {
    for: KEYWORD,
    in: KEYWORD,
    if: KEYWORD,
    key: VARIABLE,
    x: STRING,
    "=>": "keyword.operator",
    "...": "keyword.operator",
  },
);

check("keywords inside or as names", "for_each = [if-not, nullable, index, a.in, a.true]\nfor = 1", {
  for_each: ATTRIBUTE,
  for: ATTRIBUTE,
  "if-not": VARIABLE,
  nullable: VARIABLE,
  index: VARIABLE,
  in: "variable.other.property",
  true: "variable.other.property",
});

check(
  "types, functions and splats",
  "type = map(object({ string = optional(number) }))\nb = provider::google::f(c.*.d.0)",
  {
    map: "support.type",
    optional: "support.type",
    number: "support.type",
    string: ATTRIBUTE,
    "provider::google::f": "support.function",
    "*": "keyword.operator.splat",
    "0": "constant.numeric",
  },
);

check(
  "a Markdown fence ends even inside an open block",
  "```hcl\nrollout {\n  fixed = 1\n```\nprose",
  { rollout: BLOCK, fixed: ATTRIBUTE, "```": "punctuation.definition.markdown", prose: MARKDOWN },
  MARKDOWN,
);

check(
  "a template file is text around its sequences",
  '# "$${HOME}\n%{ for host in hosts ~}\n${upper(host)}\n%{ endfor }',
  { '# "': "text.hcl.template", "$${": ESCAPE, endfor: KEYWORD, host: VARIABLE, upper: "support.function" },
  "text.hcl.template",
);
