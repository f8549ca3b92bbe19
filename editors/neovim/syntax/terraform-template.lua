-- A template takes the colours of what it renders: `start.sh.tftpl` those of a shell script.
local name = vim.api.nvim_buf_get_name(0):gsub('%.tftpl$', '')
local rendered = vim.filetype.match({ buf = 0, filename = name })
if rendered and rendered ~= 'terraform-template' then
  vim.cmd.runtime({ 'syntax/' .. rendered .. '.vim', bang = true })
end
