# The top level of a unit, and of the files that units include or read: Terragrunt 1.0, with the
# names that earlier releases had.

define "hook" {
  labels = ["name"]
  attribute "commands" {
    type        = list(string)
    required    = true
    description = "The Terraform commands that set the hook off, such as `plan` and `apply`."
  }
  attribute "execute" {
    type        = list(string)
    required    = true
    description = "The program to run, followed by its arguments."
    validate { count = [1, null] }
  }
  attribute "working_dir" {
    type        = string
    description = "The folder to run the program in. Without it, that is where Terraform runs."
  }
  attribute "suppress_stdout" {
    type        = bool
    default     = false
    description = "Discards what the program prints."
  }
}

define "step_hook" {
  use = ["hook"]
  attribute "run_on_error" {
    type        = bool
    default     = false
    description = "Runs the hook even after Terraform or an earlier hook has failed."
  }
  attribute "if" {
    type        = bool
    default     = true
    description = "The hook is skipped where this is false."
  }
}

block "terraform" {
  single      = true
  description = "The module that the unit runs, and how Terraform is called for it."
  attribute "source" {
    type        = string
    description = "Where the module comes from: a path, a Git URL or `tfr:///`. All before `//` is copied, and Terraform runs in the folder after it."
  }
  attribute "include_in_copy" {
    type        = list(string)
    description = "Patterns for files that are copied to the working folder though they are hidden."
  }
  attribute "exclude_from_copy" {
    type        = list(string)
    description = "Patterns for files that are not copied to the working folder."
  }
  attribute "copy_terraform_lock_file" {
    type        = bool
    default     = true
    description = "Whether the lock file is copied back from the working folder to the unit's."
  }
  attribute "update_source_with_cas" {
    type        = bool
    description = "Lets a generated stack replace a relative `source` by a reference into the content store."
  }
  attribute "mutable" {
    type        = bool
    description = "Copies files out of the content store instead of linking them, so that they can be changed."
  }
  block "extra_arguments" {
    labels      = ["name"]
    description = "Arguments, var files and environment variables to add to some Terraform commands."
    attribute "commands" {
      type        = list(string)
      required    = true
      description = "The Terraform commands that get them."
    }
    attribute "arguments" {
      type        = list(string)
      description = "What to add to the command line."
    }
    attribute "required_var_files" {
      type        = list(string)
      description = "Var files that must exist. Their values win over `inputs`."
    }
    attribute "optional_var_files" {
      type        = list(string)
      description = "Var files that are passed if they exist. Their values win over `inputs`."
    }
    attribute "env_vars" {
      type        = map(string)
      description = "Environment variables to set."
    }
  }
  block "before_hook" {
    use         = ["step_hook"]
    description = "A program to run before Terraform."
  }
  block "after_hook" {
    use         = ["step_hook"]
    description = "A program to run after Terraform."
  }
  block "error_hook" {
    use         = ["hook"]
    description = "A program to run when Terraform fails."
    attribute "on_errors" {
      type        = list(string)
      required    = true
      description = "Regular expressions for the errors that set the hook off."
    }
  }
}

block "include" {
  labels      = ["name"]
  description = "Merges another file into this one. That file is evaluated as if it stood in this unit's folder."
  attribute "path" {
    type        = string
    required    = true
    description = "The file to include, often found with `find_in_parent_folders`."
  }
  attribute "expose" {
    type        = bool
    default     = false
    description = "Lets this file read the other one, as in `include.name.locals`."
  }
  attribute "merge_strategy" {
    type        = string
    default     = "shallow"
    description = "With `shallow`, what this file sets replaces the included value. With `deep`, maps are merged and lists joined. With `no_merge`, nothing is taken over."
    validate { one_of = ["no_merge", "shallow", "deep", "deep_map_only"] }
  }
}

block "locals" {
  single      = true
  open        = true
  description = "Named values for this file alone. They cannot read a `dependency`."
}

attribute "inputs" {
  example     = "{}"
  description = "Values for the module's variables. They arrive as `TF_VAR_` environment variables, so any var file wins over them."
}

block "dependency" {
  labels      = ["name"]
  description = "Another unit that is applied first, and whose outputs are read as `dependency.name.outputs`."
  attribute "config_path" {
    type        = string
    required    = true
    description = "The other unit's folder, from this unit's."
  }
  attribute "enabled" {
    type        = bool
    default     = true
    description = "Where this is false, the other unit is ignored and the outputs are the mock ones."
  }
  attribute "skip_outputs" {
    type        = bool
    default     = false
    description = "Never reads the other unit's state, so the outputs are the mock ones."
  }
  attribute "mock_outputs" {
    example     = "{}"
    description = "Stand-ins for the outputs while the other unit has not been applied."
  }
  attribute "mock_outputs_allowed_terraform_commands" {
    type        = list(string)
    description = "The commands that may use the mock outputs. Without it, all may."
  }
  attribute "mock_outputs_merge_strategy_with_state" {
    type        = string
    default     = "no_merge"
    description = "Whether mock outputs fill in for those that the other unit's state lacks."
    suggest { one_of = ["no_merge", "shallow", "deep_map_only"] }
  }
  attribute "mock_outputs_merge_with_state" {
    type        = bool
    deprecated  = "Use `mock_outputs_merge_strategy_with_state`."
    description = "Lets mock outputs fill in for those that the other unit's state lacks."
  }
}

block "dependencies" {
  single      = true
  description = "Units that are applied before this one, and whose outputs are not needed."
  attribute "paths" {
    type        = list(string)
    required    = true
    description = "Their folders, from this unit's."
  }
}

block "generate" {
  labels      = ["name"]
  description = "Writes a file into the folder where Terraform runs. What it declares becomes part of the module."
  attribute "path" {
    type        = string
    required    = true
    description = "The file's name, from the working folder."
  }
  attribute "if_exists" {
    type        = string
    required    = true
    description = "What to do if the file is there. `overwrite_terragrunt` replaces only one that Terragrunt wrote, and fails on any other."
    validate { one_of = ["overwrite_terragrunt", "overwrite", "skip", "error"] }
  }
  attribute "contents" {
    type        = string
    required    = true
    description = "The text of the file. Write `$${` for an interpolation that is meant for Terraform."
  }
  attribute "disable" {
    type        = bool
    default     = false
    description = "Writes nothing."
  }
  attribute "if_disabled" {
    type        = string
    default     = "skip"
    description = "What happens to a file of that name where `disable` is true."
    validate { one_of = ["skip", "remove", "remove_terragrunt"] }
  }
  attribute "comment_prefix" {
    type        = string
    default     = "# "
    description = "What starts the line in which Terragrunt signs the file."
  }
  attribute "disable_signature" {
    type        = bool
    default     = false
    description = "Leaves out that line, as JSON needs."
  }
}

block "remote_state" {
  single      = true
  description = "Where the unit's state is kept. For `s3` and `gcs`, Terragrunt can create the bucket."
  attribute "backend" {
    type        = string
    required    = true
    description = "The name of one of Terraform's backends."
    suggest { one_of = ["azurerm", "consul", "cos", "gcs", "http", "kubernetes", "local", "oci", "oss", "pg", "remote", "s3"] }
  }
  attribute "config" {
    example     = "{}"
    required    = true
    description = "The backend's settings, and Terragrunt's own for the bucket."
  }
  attribute "generate" {
    description = "Writes the `backend` block into a file, so that the module needs none."
    attribute "path" {
      type        = string
      required    = true
      description = "The file's name, from the working folder."
    }
    attribute "if_exists" {
      type        = string
      required    = true
      description = "What to do if the file is there."
      validate { one_of = ["overwrite_terragrunt", "overwrite", "skip", "error"] }
    }
  }
  attribute "encryption" {
    description = "The key provider with which OpenTofu encrypts the state, and its settings."
  }
  attribute "disable_init" {
    type        = bool
    default     = false
    description = "Keeps Terragrunt from creating or changing the bucket."
  }
  attribute "disable_dependency_optimization" {
    type        = bool
    default     = false
    description = "Makes units that depend on this one evaluate all of it to read its outputs."
  }
}

block "feature" {
  labels      = ["name"]
  description = "A value that `--feature` can set, read as `feature.name.value`."
  attribute "default" {
    description = "The value where the command line gives none."
  }
}

block "exclude" {
  single      = true
  description = "Leaves the unit out of runs over many units."
  attribute "if" {
    type        = bool
    required    = true
    description = "Whether it is left out."
  }
  attribute "actions" {
    type        = list(string)
    required    = true
    description = "The commands that it is left out of, or `all` or `all_except_output`."
  }
  attribute "exclude_dependencies" {
    type        = bool
    default     = false
    description = "Also leaves out the units that it depends on."
  }
  attribute "no_run" {
    type        = bool
    default     = false
    description = "Also skips the unit where it is run alone."
  }
}

block "errors" {
  single      = true
  description = "Which errors are tried again, and which are passed over."
  block "retry" {
    labels      = ["name"]
    description = "Runs the command again after certain errors."
    attribute "retryable_errors" {
      type        = list(string)
      required    = true
      description = "Regular expressions for those errors."
    }
    attribute "max_attempts" {
      type        = number
      required    = true
      description = "How many times the command is run at most."
    }
    attribute "sleep_interval_sec" {
      type        = number
      required    = true
      description = "The seconds to wait between two attempts."
    }
  }
  block "ignore" {
    labels      = ["name"]
    description = "Treats certain errors as success."
    attribute "ignorable_errors" {
      type        = list(string)
      required    = true
      description = "Regular expressions for those errors. One that starts with `!` makes an exception."
    }
    attribute "message" {
      type        = string
      description = "A warning to print in place of the error."
    }
    attribute "signals" {
      description = "Values to write to `error-signals.json` when an error is passed over."
    }
  }
}

block "catalog" {
  single      = true
  description = "The repositories that `terragrunt catalog` offers modules from."
  attribute "urls" {
    type        = list(string)
    required    = true
    description = "Their URLs or paths."
  }
  attribute "default_template" {
    type        = string
    description = "The template for new units of modules that bring none."
  }
  attribute "no_shell" {
    type        = bool
    description = "Keeps templates from running shell commands."
  }
  attribute "no_hooks" {
    type        = bool
    description = "Keeps templates from running their hooks."
  }
}

block "engine" {
  single      = true
  description = "A plugin that runs Terraform in Terragrunt's place."
  attribute "source" {
    type        = string
    required    = true
    description = "The plugin's repository, URL or path."
  }
  attribute "version" {
    type        = string
    description = "The release to download."
  }
  attribute "type" {
    type        = string
    default     = "rpc"
    description = "How Terragrunt talks to the plugin."
  }
  attribute "meta" {
    description = "Settings to hand to the plugin."
  }
}

attribute "download_dir" {
  type        = string
  description = "Where the module is copied to, in place of `.terragrunt-cache`."
}

attribute "prevent_destroy" {
  type        = bool
  default     = false
  description = "Refuses `destroy` for this unit."
}

attribute "iam_role" {
  type        = string
  description = "The ARN of an AWS role to assume before Terraform runs."
}

attribute "iam_assume_role_duration" {
  type        = number
  description = "How many seconds that role's session lasts."
}

attribute "iam_assume_role_session_name" {
  type        = string
  description = "The name of that role's session."
}

attribute "iam_web_identity_token" {
  type        = string
  sensitive   = true
  description = "An OIDC token with which to assume that role, or the path of a file that holds one."
}

attribute "terraform_binary" {
  type        = string
  description = "The program to run, such as `terraform` or `tofu`."
}

attribute "terraform_version_constraint" {
  type        = string
  description = "The releases of Terraform or OpenTofu that may run this unit."
}

attribute "terragrunt_version_constraint" {
  type        = string
  description = "The releases of Terragrunt that may run this unit."
}

attribute "skip" {
  type        = bool
  deprecated  = "Terragrunt 1.0 no longer has it. Use an `exclude` block."
  description = "Does nothing for this unit."
}

attribute "retryable_errors" {
  type        = list(string)
  deprecated  = "Terragrunt 1.0 no longer has it. Use `retry` in an `errors` block."
  description = "Regular expressions for the errors after which a command is run again."
}

attribute "retry_max_attempts" {
  type        = number
  deprecated  = "Terragrunt 1.0 no longer has it. Use `retry` in an `errors` block."
  description = "How many times a command is run at most."
}

attribute "retry_sleep_interval_sec" {
  type        = number
  deprecated  = "Terragrunt 1.0 no longer has it. Use `retry` in an `errors` block."
  description = "The seconds to wait between two attempts."
}
