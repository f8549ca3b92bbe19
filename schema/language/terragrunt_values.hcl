# The roots that references have in Terragrunt's files. They have none of named_values.hcl.

block "local" {
  open        = true
  description = "The local values of this file."
}

block "dependency" {
  open        = true
  description = "The units that this one depends on, each with its `outputs`."
}

block "include" {
  open        = true
  description = "The included files that have `expose = true`, each with its `locals`, `inputs` and other settings."
}

block "feature" {
  open        = true
  description = "The feature flags, each with its `value`."
}

block "values" {
  open        = true
  description = "What a stack gives this unit, through `terragrunt.values.hcl`."
}
