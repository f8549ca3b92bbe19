-- What `vim.lsp.enable('tfsense')` starts. Override any field with `vim.lsp.config('tfsense', { ... })`.

--- A file outside every project joins a running server, where Neovim would start another.
---@param client vim.lsp.Client
---@param config vim.lsp.ClientConfig
---@return boolean
local function reuse_client(client, config)
  return client.name == config.name
    and not client:is_stopped()
    and (config.root_dir == nil or config.root_dir == client.root_dir)
end

--- Terraform's JSON files keep the type `json`, and with it their highlighting and other servers.
---@param bufnr integer
---@return boolean
local function is_unrelated_json(bufnr)
  local inner_extension = vim.api.nvim_buf_get_name(bufnr):match('%.(%a+)%.json$')
  return vim.bo[bufnr].filetype:match('^jsonc?$') ~= nil
    and not vim.list_contains({ 'tf', 'tofu', 'tfvars' }, inner_extension)
end

--- Not calling `on_dir` keeps the server off a buffer. Calling it with nothing leaves the root to `root_markers`.
---@param bufnr integer
---@param on_dir fun(root_dir?: string)
local function root_dir(bufnr, on_dir)
  if not is_unrelated_json(bufnr) then
    on_dir()
  end
end

--- A user's own `root_dir` replaces ours, and lets every JSON file through.
---@param client vim.lsp.Client
---@param bufnr integer
local function on_attach(client, bufnr)
  if is_unrelated_json(bufnr) then
    vim.schedule(function()
      vim.lsp.buf_detach_client(bufnr, client.id)
    end)
  end
end

--- A user's own `filetypes` may lack `json`.
---@param params lsp.InitializeParams
---@param config vim.lsp.Config
local function before_init(params, config)
  local attached = { attachedToJson = vim.list_contains(config.filetypes or {}, 'json') }
  params.initializationOptions = vim.tbl_extend('keep', config.init_options or {}, attached)
end

---@type vim.lsp.Config
return {
  cmd = { 'tfsense', 'serve' },
  -- Some plugins give `.tofu` files the `opentofu` types, and units a type of their own.
  filetypes = { 'terraform', 'terraform-vars', 'terraform-template', 'hcl', 'terragrunt', 'opentofu', 'opentofu-vars', 'json', 'jsonc' },
  -- The repository comes first, so that a module and its callers share one server.
  root_markers = { '.git', '.tfsense.hcl', '.terraform.lock.hcl' },
  root_dir = root_dir,
  reuse_client = reuse_client,
  before_init = before_init,
  on_attach = on_attach,
  -- Neovim understands edits with versions, but does not say so.
  capabilities = { workspace = { workspaceEdit = { documentChanges = true } } },
  handlers = {
    ['textDocument/rename'] = require('tfsense.rename').handler,
    ['$/progress'] = require('tfsense.progress').on_progress,
    ['window/showMessage'] = require('tfsense.progress').on_message,
  },
}
