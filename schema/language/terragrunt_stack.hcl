# The top level of `terragrunt.stack.hcl`.

define "member" {
  labels = ["name"]
  open   = true
  attribute "source" {
    type        = string
    required    = true
    description = "The folder to copy: a path from this file, or a Git URL."
  }
  attribute "path" {
    type        = string
    required    = true
    description = "Where the copy goes, below `.terragrunt-stack`."
    validate { characters = [1, null] }
  }
  attribute "values" {
    example     = "{}"
    description = "What the copy reads as `values`."
  }
  attribute "no_dot_terragrunt_stack" {
    type        = bool
    default     = false
    description = "Puts the copy beside this file, and not below `.terragrunt-stack`."
  }
  attribute "no_validation" {
    type        = bool
    default     = false
    description = "Accepts a source that holds no Terragrunt file."
  }
  attribute "update_source_with_cas" {
    type        = bool
    description = "Replaces a relative `source` by a reference into the content store."
  }
  attribute "mutable" {
    type        = bool
    description = "Copies files out of the content store instead of linking them, so that they can be changed."
  }
  block "autoinclude" {
    open        = true
    description = "Blocks and attributes to merge into the copy."
  }
}

block "unit" {
  use         = ["member"]
  description = "A unit that is generated from a folder with a `terragrunt.hcl`."
}

block "stack" {
  use         = ["member"]
  description = "A stack that is generated from a folder with a `terragrunt.stack.hcl`."
}

block "include" {
  labels      = ["name"]
  description = "Adds the units and stacks of another file."
  attribute "path" {
    type        = string
    required    = true
    description = "That file."
  }
}

block "locals" {
  single      = true
  open        = true
  description = "Named values for this file alone."
}
