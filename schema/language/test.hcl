# The top level of a test file: the union of Terraform 1.15 and OpenTofu 1.11. Its `provider` and
# `variable` blocks are those of file.hcl. A mock file holds the blocks of a `mock_provider`.

define "override_during" {
  attribute "override_during" {
    keywords    = ["apply", "plan"]
    default     = apply
    description = "When the made-up values appear. With `apply` they are unknown during a plan, as real ones are. Terraform only."
  }
}

define "override_target" {
  use = ["override_during"]
  attribute "target" {
    role        = address
    required    = true
    description = "The address of what is replaced. It may reach into called modules: `module.app.google_pubsub_topic.events`."
  }
}

define "override_values" {
  use = ["override_target"]
  attribute "values" {
    description = "Values for the attributes that the provider would compute. Those that are left out get made-up ones."
  }
}

define "resource_overrides" {
  block "override_resource" {
    description = "Replaces one resource by made-up values, so that its provider is not called."
    use         = ["override_values"]
  }
  block "override_data" {
    description = "Replaces one data source by made-up values, so that nothing is read."
    use         = ["override_values"]
  }
}

define "overrides" {
  use = ["resource_overrides"]
  block "override_module" {
    description = "Replaces a module call by made-up outputs, so that nothing in it is created."
    use         = ["override_target"]
    attribute "outputs" {
      description = "Values for the module's outputs. Those that are left out are null."
    }
  }
}

define "mock_type" {
  labels = ["type"]
  use    = ["override_during"]
  attribute "defaults" {
    description = "Values for the attributes that the provider would compute. Those that are left out get made-up ones."
  }
}

define "parallel" {
  attribute "parallel" {
    type        = bool
    role        = constant
    default     = false
    description = "Lets runs that share no state, and do not read each other, go at the same time. Terraform only."
  }
}

use = ["overrides"]

block "test" {
  single      = true
  description = "Settings for all the runs of this file. Terraform only."
  use         = ["parallel"]
}

block "variables" {
  single      = true
  open        = true
  description = "Values for the variables of the modules under test, shared by all the runs of this file."
}

block "mock_provider" {
  labels      = ["name"]
  description = "Stands in for a provider. It keeps the schema, creates nothing, and makes up the computed values."
  use         = ["resource_overrides", "override_during"]

  attribute "alias" {
    type        = string
    role        = constant
    description = "Names a further configuration of the provider, which a run selects in `providers`."
  }
  attribute "source" {
    type        = string
    role        = constant
    description = "A folder of `.tfmock.hcl` files with more mock data, from the folder in which the tests are started. Terraform only."
  }
  attribute "for_each" {
    description = "Makes one instance of an aliased configuration for each element of a map or a set of strings. OpenTofu only."
  }
  block "mock_resource" {
    description = "Values for every resource of one type."
    use         = ["mock_type"]
  }
  block "mock_data" {
    description = "Values for every data source of one type."
    use         = ["mock_type"]
  }
}

block "run" {
  labels      = ["name"]
  description = "One plan or apply of the module under test, with what must hold afterwards. Later runs read its outputs as `run.<name>.<output>`."
  use         = ["overrides", "parallel"]

  attribute "command" {
    keywords    = ["apply", "plan"]
    default     = apply
    description = "Whether the run creates its resources, or only plans them."
  }
  attribute "providers" {
    role        = provider_map
    description = "Which of this file's provider configurations the module gets, such as `{ google = google.mock }`. By default it gets those that have its names."
  }
  attribute "expect_failures" {
    role        = addresses
    description = "The variables, outputs, resources, data sources and checks whose own conditions must fail in this run."
  }
  attribute "state_key" {
    type        = string
    role        = constant
    description = "Runs with the same key share one state. By default those of the same module do. Terraform only."
  }
  block "variables" {
    single      = true
    open        = true
    description = "Values for the module's variables in this run. They win over the file's."
  }
  block "module" {
    single      = true
    description = "Runs another module than the one under test, as for set-up."
    attribute "source" {
      type        = string
      role        = constant
      required    = true
      description = "A registry address, or a local path from the folder in which the tests are started."
    }
    attribute "version" {
      type        = string
      role        = constant
      description = "The versions of a registry module that may be used."
      validate { format = version_constraint }
    }
  }
  block "plan_options" {
    single      = true
    description = "Options for the plan, like those on the command line."
    attribute "mode" {
      keywords    = ["normal", "refresh-only"]
      default     = normal
      description = "With `refresh-only`, the plan only brings the state up to date."
    }
    attribute "refresh" {
      type        = bool
      role        = constant
      default     = true
      description = "Whether existing objects are read again first."
    }
    attribute "replace" {
      role        = addresses
      description = "Resources that are replaced even if nothing in them has changed."
    }
    attribute "target" {
      role        = addresses
      description = "Plans only these resources and modules, with what they depend on."
    }
  }
  block "assert" {
    description = "Something that must hold after the run. It sees all the names of the module, and its outputs as `output.<name>`."
    attribute "condition" {
      type        = bool
      required    = true
      description = "Must be true for the test to pass."
    }
    attribute "error_message" {
      type        = string
      required    = true
      description = "Shown when `condition` is false."
    }
  }
}
