// Real Neovim, set up as docs/editors.md says and with nothing else.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { provider } from "./support/provider";
import { extraction } from "./support/refactoring";
import { repository, tool } from "./support/sandbox";
import { completion, definition, diagnostic, FILE, hint, hover, JSON_FILES, type Position, removal, rename, tidying } from "./support/scenario";
import { Terminal } from "./support/terminal";

/** The status line is for the tests, which read the editor's state from it. */
const CONFIGURATION = `
vim.opt.runtimepath:append([[${join(repository, "editors/neovim")}]])
vim.lsp.enable('tfsense')
vim.lsp.inlay_hint.enable()
vim.keymap.set('n', 'grf', vim.lsp.buf.format)

function Attached() return #vim.lsp.get_clients({ bufnr = 0 }) end
vim.o.statusline = '%t type=%{&filetype} line=%l attached=%{v:lua.Attached()}'
vim.api.nvim_create_autocmd('LspAttach', { command = 'redrawstatus' })
`;

async function open(context: TestContext, file: string, settings = ""): Promise<Terminal> {
  const nvim = new Terminal(context);
  nvim.sandbox.putServerOnPath();
  nvim.sandbox.write(".config/nvim/init.lua", CONFIGURATION + settings);
  rename.prepare(nvim.sandbox);
  nvim.run(tool("nvim"), "-n", "-i", "NONE", file);
  await nvim.shows(/attached=1/);
  return nvim;
}

/** Puts a Lua value in the status line, since the server's progress may overwrite what is printed. */
function display(nvim: Terminal, expression: string): void {
  nvim.command(`lua vim.o.statusline = ${expression}`);
}

function moveTo(nvim: Terminal, { line, column }: Position): void {
  nvim.type(`${line}G${column}|`);
}

test("Neovim shows a diagnostic", async (context) => {
  const nvim = await open(context, FILE);
  await nvim.shows(/^W +min_wait_duration/m);
  moveTo(nvim, diagnostic.at);
  nvim.press("C-w", "d");
  await nvim.shows(diagnostic.message);
});

test("Neovim lists the closed files that an edit breaks, and each problem once", async (context) => {
  const list = `
vim.api.nvim_create_autocmd('DiagnosticChanged', { callback = vim.schedule_wrap(function()
  vim.diagnostic.setqflist({ severity = 'ERROR', open = false })
  vim.cmd.redrawstatus({ bang = true })
end) })
function Errors() return #vim.diagnostic.get(nil, { severity = 'ERROR' }) end
vim.o.statusline = vim.o.statusline .. ' errors=%{v:lua.Errors()}'`;
  const nvim = await open(context, FILE, list);
  const folder = removal.folder;
  removal.prepare(nvim.sandbox, nvim.sandbox.project);
  nvim.command(`edit ${folder}/${removal.file} | copen | wincmd p`);
  await nvim.shows(/^H +variable "spare"/m);
  nvim.type("ggdd");
  for (const file of Object.keys(removal.broken)) await nvim.shows(new RegExp(`${file}\\|.*shared_vpc_host`));
  await nvim.shows(/errors=3/);

  // From here on Neovim pulls this file's list, and must be told when another file changes it.
  nvim.command(`edit ${folder}/network.tf`);
  await nvim.shows(/network\.tf .* attached=1 errors=3/);
  nvim.command(`buffer ${folder}/${removal.file}`);
  nvim.type("u");
  await nvim.shows(/inputs\.tf .* errors=0/);
  nvim.type("ggdd");
  await nvim.shows(/errors=3/);
  nvim.command(`bdelete ${folder}/network.tf`);
  nvim.command("let &statusline .= ' deleted'");
  await nvim.shows(/errors=3 deleted/);
});

test("Neovim shows a hover", async (context) => {
  const nvim = await open(context, FILE);
  moveTo(nvim, hover.at);
  nvim.press("K");
  await nvim.shows(hover.text);
});

test("Neovim shows an inlay hint", async (context) => {
  const nvim = await open(context, FILE);
  hint.prepare(nvim.sandbox);
  nvim.command(`edit ${hint.file}`);
  await nvim.shows(hint.text);
});

test("Neovim goes to the very field in the reference page", async (context) => {
  const nvim = await open(context, FILE);
  moveTo(nvim, definition.at);
  nvim.press("C-]");
  const [, line] = await nvim.shows(new RegExp(`${definition.page.source} type=markdown line=(\\d+)`));
  definition.assertReached(nvim.sandbox, Number(line));
});

test("Neovim has keys to fix, format and rename", async (context) => {
  const nvim = await open(context, FILE);
  tidying.prepare(nvim.sandbox);
  nvim.command(`edit ${tidying.file}`);
  await nvim.shows(/^E +value/m);
  moveTo(nvim, tidying.at);
  nvim.type("gra");
  const [, number] = await nvim.shows(new RegExp(`(\\d+): .*${tidying.fix}`));
  nvim.type(String(number));
  nvim.press("Enter");
  await nvim.shows(/value = var\.tier/);
  nvim.type("grf");
  nvim.command("write");
  await tidying.assertSaved(nvim.sandbox);
  nvim.type("3G$grn");
  await nvim.shows(/New Name: tier/);
  nvim.type("s");
  nvim.press("Enter");
  await nvim.shows(/variable "tiers"[^]*var\.tiers/);
});

test("Neovim extracts a module", async (context) => {
  const nvim = await open(context, FILE);
  extraction.prepare(nvim.sandbox);
  nvim.command(`edit ${extraction.file}`);
  await nvim.shows(/^W +colour/m);
  nvim.type("gra");
  const [, number] = await nvim.shows(new RegExp(`(\\d+): ${extraction.title}`));
  nvim.type(String(number));
  nvim.press("Enter");
  await nvim.shows(extraction.result);
  nvim.command("wall");
  await extraction.assertSaved(nvim.sandbox);
});

test("Neovim accepts a completion as a snippet, in a new file", async (context) => {
  const nvim = await open(context, completion.file);
  nvim.type(`i${completion.keyword.typed}`);
  nvim.press("C-x", "C-o");
  // A single match opens no menu.
  await nvim.shows(/^resource$/m);
  nvim.press("C-y");
  await nvim.shows(completion.keyword.inserted);
  nvim.type(completion.typed);
  nvim.press("C-x", "C-o");
  await nvim.shows(completion.label);
  nvim.press("C-y");
  await nvim.shows(completion.inserted);
  await nvim.shows(/-- (SELECT|INSERT) --/);
  nvim.type(completion.name);
  await nvim.shows(new RegExp(`"${completion.name}"`));
  for (const line of completion.laterStops) {
    nvim.press("Tab");
    await nvim.shows(new RegExp(`line=${line} `));
  }
  nvim.type(completion.budget);
  await nvim.shows(new RegExp(`fixed = ${completion.budget}`));
  nvim.press("Escape");
  await nvim.hides(/-- INSERT --/);
  nvim.command("write");
  await completion.assertSaved(nvim.sandbox);
});

test("Neovim uses one server for every kind of file, also outside the project", async (context) => {
  const nvim = await open(context, FILE);
  for (const [file, type] of [
    ["a.tofu", "terraform"],
    ["b.tfvars", "terraform-vars"],
    ["c.tftest.hcl", "hcl"],
    ["../d.tf", "terraform"],
  ] as const) {
    nvim.command(`edit ${file}`);
    await nvim.shows(new RegExp(`${file.replace("../", "")} type=${type} line=\\d+ attached=1`));
  }
  display(nvim, "'servers=' .. #vim.lsp.get_clients()");
  await nvim.shows(/servers=1/);
});

for (const [setUp, settings] of [
  ["by default", ""],
  ["with a root_dir of the user's", "vim.lsp.config('tfsense', { root_dir = vim.fn.getcwd() })"],
]) {
  test(`Neovim attaches to Terraform's JSON files and no others, ${setUp}`, async (context) => {
    const nvim = await open(context, FILE, settings);
    for (const file of [...JSON_FILES.others, ...JSON_FILES.ours]) {
      nvim.command(`edit ${file}`);
      await nvim.shows(new RegExp(`${file} type=json line=\\d+ attached=${JSON_FILES.ours.includes(file) ? 1 : "."}`));
    }
    // By now the others have had their turn to attach.
    for (const file of JSON_FILES.others) {
      display(nvim, `'${file} has ' .. #vim.lsp.get_clients({ bufnr = vim.fn.bufadd('${file}') })`);
      await nvim.shows(new RegExp(`${file} has 0`));
    }
  });
}

async function changeValuesWithoutSaving(nvim: Terminal): Promise<void> {
  nvim.command(`edit ${rename.values}`);
  await nvim.shows(/type=json/);
  nvim.command(`call append(1, '${rename.unsaved}')`);
  nvim.command(`edit ${rename.file}`);
  moveTo(nvim, rename.at);
}

function startRename(nvim: Terminal): void {
  nvim.command(`lua vim.lsp.buf.rename('${rename.newName}')`);
}

async function finishRename(nvim: Terminal): Promise<void> {
  startRename(nvim);
  await nvim.shows(/var\.location/);
  nvim.command("wall");
  await rename.assertSaved(nvim.sandbox);
}

test("Neovim renames a variable in a JSON file that has unsaved changes", async (context) => {
  // No user gets from one file to a rename in another within the 150 ms that Neovim holds a change back.
  const nvim = await open(context, rename.file, "vim.lsp.config('*', { flags = { debounce_text_changes = 0 } })");
  await changeValuesWithoutSaving(nvim);
  await finishRename(nvim);
});

test("Neovim renames a variable in a JSON file that is not open", async (context) => {
  const nvim = await open(context, rename.file);
  nvim.sandbox.write(join(nvim.sandbox.project, rename.values), `{${rename.unsaved} "area": "europe-west1"}`);
  nvim.command("write");
  moveTo(nvim, rename.at);
  await finishRename(nvim);
});

test("Neovim refuses a rename while a JSON file that is not attached has unsaved changes", async (context) => {
  const nvim = await open(context, rename.file, "vim.lsp.config('tfsense', { filetypes = { 'terraform' } })");
  await changeValuesWithoutSaving(nvim);
  startRename(nvim);
  await nvim.shows(/Save any changes to `terraform.tfvars.json`/);
  startRename(nvim);
  await nvim.shows(/tfsense: Save `terraform.tfvars.json`/);
  nvim.command("wall");
  await nvim.hides(/tfsense: Save/);
  startRename(nvim);
  await nvim.shows(/Save any changes/);
  await finishRename(nvim);
});

test("Neovim asks before a provider runs", async (context) => {
  const nvim = await open(context, FILE);
  provider.prepare(nvim.sandbox, join(nvim.sandbox.project, "widgets"));
  nvim.command(`edit widgets/${provider.file}`);
  await nvim.shows(provider.question);
  const [, number] = await nvim.shows(new RegExp(`(\\d+): ${provider.accept}`));
  assert.ok(!provider.hasRun(nvim.sandbox));
  nvim.type(String(number));
  nvim.press("Enter");
  await nvim.shows(new RegExp(`^[EW] .*${provider.fault.source}`, "m"));
});

test("Neovim shows that a provider is being read, and then why that failed", async (context) => {
  const nvim = await open(context, FILE);
  const { sandbox } = nvim;
  provider.prepare(sandbox, join(sandbox.project, "widgets"));
  sandbox.write("bin/terraform", '#!/bin/sh\nuntil [ -e "$HOME/go" ]; do sleep 0.1; done\nexit 1\n', 0o755);
  provider.trust(sandbox, sandbox.project);
  nvim.command(`edit widgets/${provider.file}`);
  await nvim.shows(/tfsense: Reading the schema of `acme\/widget` 1\.0\.0\.\.\./);
  sandbox.write("go", "");
  await nvim.shows(/Cannot read the schema of `acme\/widget`/);
  await nvim.hides(/Reading the schema/);
});

test("Neovim's health check names the version", async (context) => {
  const nvim = await open(context, FILE);
  nvim.command("checkhealth tfsense");
  await nvim.shows(/OK tfsense \d+\.\d+[^]*OK The server is enabled[^]*Running for .*my módule/);
  await nvim.hides(/ERROR|WARNING/);
});

test("Neovim's health check reports a missing server and a second one", async (context) => {
  const nvim = await open(context, FILE);
  nvim.command("lua vim.lsp.config('tfsense', { cmd = { 'absent' } })");
  nvim.command(
    "lua vim.lsp.config('terraformls', { cmd = { 'absent' }, filetypes = {} }) vim.lsp.enable('terraformls')",
  );
  nvim.command("checkhealth tfsense");
  await nvim.shows(/ERROR `?absent`? was not found[^]*WARNING `?terraformls`? is on as well/);
});
