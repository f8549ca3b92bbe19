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

---@type vim.lsp.Config
return {
  cmd = { 'tfsense', 'serve' },
  -- Some plugins give `.tofu` files the `opentofu` types.
  filetypes = { 'terraform', 'terraform-vars', 'hcl', 'opentofu', 'opentofu-vars' },
  -- The repository comes first, so that a module and its callers share one server.
  root_markers = { '.git', '.tfsense.hcl', '.terraform.lock.hcl' },
  reuse_client = reuse_client,
}
