-- `:checkhealth tfsense`: whether the server can start, and whether another one doubles its results.

local M = {}

local VERSION_TIMEOUT_MS = 10000

--- The names that nvim-lspconfig gives to other Terraform servers.
local OTHER_SERVERS = { 'terraformls', 'terraform_lsp', 'tofu_ls' }

---@param program string
local function check_program(program)
  if vim.fn.executable(program) == 0 then
    vim.health.error(('`%s` was not found, or is not a program.'):format(program), {
      'Put `tfsense` on PATH.',
      "Or name it: `vim.lsp.config('tfsense', { cmd = { '/path/to/tfsense', 'serve' } })`.",
    })
    return
  end
  local path = vim.fn.exepath(program)
  local result = vim.system({ path, '--version' }, { text = true }):wait(VERSION_TIMEOUT_MS)
  if result.code == 0 then
    vim.health.ok(('%s, at `%s`.'):format(vim.trim(result.stdout), path))
  else
    vim.health.error(('`%s --version` failed with code %d.'):format(path, result.code), vim.trim(result.stderr))
  end
end

local function check_enabled()
  if vim.lsp.is_enabled('tfsense') then
    vim.health.ok('The server is enabled.')
  else
    vim.health.warn('The server is not enabled.', "Add `vim.lsp.enable('tfsense')` to your configuration.")
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'tfsense' })) do
    vim.health.info(client.root_dir and ('Running for `%s`.'):format(client.root_dir) or 'Running with no root folder.')
  end
end

local function check_other_servers()
  for _, name in ipairs(OTHER_SERVERS) do
    if vim.lsp.is_enabled(name) or #vim.lsp.get_clients({ name = name }) > 0 then
      vim.health.warn(
        ('`%s` is on as well, so you may see results twice.'):format(name),
        ("Turn it off with `vim.lsp.enable('%s', false)`."):format(name)
      )
    end
  end
end

--- The entry point that `:checkhealth` calls.
function M.check()
  vim.health.start('tfsense')
  if vim.fn.has('nvim-0.11.2') == 0 then
    vim.health.error('tfsense needs Neovim 0.11.2 or later.')
    return
  end
  local cmd = vim.lsp.config.tfsense.cmd
  if type(cmd) == 'table' then
    check_program(cmd[1])
  end
  check_enabled()
  check_other_servers()
end

return M
