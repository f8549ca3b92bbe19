-- Neovim takes an empty `.tf` file for TinyFugue, and does not know `.tofu`.
vim.filetype.add({ extension = { tf = 'terraform', tofu = 'terraform' } })
-- Below every other rule, so that a type of the user's own for templates stays.
vim.filetype.add({ pattern = { ['.*%.tftpl'] = { 'terraform-template', { priority = -math.huge } } } })
