# The roots that references have in a test file, besides those of named_values.hcl.

block "run" {
  open        = true
  description = "The outputs of the earlier runs in this file."
}

block "output" {
  open        = true
  description = "The outputs of the module under test."
}

block "check" {
  open        = true
  description = "The `check` blocks of the module under test."
}
