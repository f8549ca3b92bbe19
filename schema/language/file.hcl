# The top level of a configuration file: the union of Terraform 1.15 and OpenTofu 1.11.
# An open block lists only its meta-arguments; a provider or a module supplies the rest.

define "depends_on" {
  attribute "depends_on" {
    role        = dependencies
    description = "Resources and modules that must be complete first. Needed only for a dependency that no reference shows."
  }
}

define "repetition" {
  attribute "count" {
    type        = number
    description = "Makes this many instances, told apart by `count.index`. References then give a list."
    validate { whole_number = true }
    validate { range = [0, null] }
  }
  attribute "for_each" {
    description = "Makes one instance for each element of a map or a set of strings, available as `each.key` and `each.value`. References then give a map."
  }
  validate { at_most_one_of = ["count", "for_each"] }
}

define "provider" {
  attribute "provider" {
    role        = provider
    description = "The provider configuration to use, such as `google.europe`. By default it is the one named like the first word of the type."
  }
}

define "escape" {
  block "_" {
    single      = true
    open        = true
    description = "Holds arguments whose names would otherwise be read as meta-arguments."
  }
}

define "condition" {
  attribute "condition" {
    type        = bool
    required    = true
    description = "Must be true for the check to pass."
  }
  attribute "error_message" {
    type        = string
    required    = true
    description = "Shown when `condition` is false."
  }
}

define "precondition" {
  block "precondition" {
    description = "An assumption that is checked before this object is evaluated. A failure stops the run."
    use         = ["condition"]
  }
}

define "enabled" {
  attribute "enabled" {
    type        = bool
    default     = true
    only_in     = opentofu
    description = "Whether the object exists. When false, references to it give `null`. Not for use with `count` or `for_each`."
  }
}

define "conditions" {
  use = ["precondition", "enabled"]
  block "postcondition" {
    description = "A guarantee that is checked after this object is planned, applied or read, with the result in `self`. A failure stops whatever depends on it."
    use         = ["condition"]
  }
}

define "read_resource" {
  labels = ["type", "name"]
  open   = true
  use    = ["repetition", "provider", "depends_on", "escape"]
  block "lifecycle" {
    single      = true
    description = "Conditions that must hold before and after the object is read."
    use         = ["conditions"]
  }
}

block "terraform" {
  description = "Settings of Terraform itself: the versions and providers that the module needs, and where its state is kept."

  attribute "required_version" {
    type        = string
    role        = constant
    description = "The versions of Terraform or OpenTofu that may run this module, such as `>= 1.5`."
    validate { format = version_constraint }
  }
  attribute "experiments" {
    role        = opaque
    description = "Experimental language features to turn on, as a list of bare words. Only alpha releases accept any."
  }
  attribute "language" {
    role        = opaque
    description = "The edition of the language. `TF2021` is the only one."
  }
  block "required_providers" {
    open        = true
    description = "The providers that the module needs. Each argument gives a local name an object with `source`, `version` and, optionally, `configuration_aliases`."
  }
  block "backend" {
    labels      = ["type"]
    single      = true
    open        = true
    description = "Where the state is stored and locked. Arguments that are left out can be given to `init` with `-backend-config`."
  }
  block "cloud" {
    single      = true
    description = "Keeps the state in HCP Terraform or a compatible service, which can also run the operations."
    attribute "hostname" {
      type        = string
      description = "The host of the service. Falls back to `TF_CLOUD_HOSTNAME`, and in Terraform then to `app.terraform.io`."
    }
    attribute "organization" {
      type        = string
      description = "The organization that owns the workspaces. Falls back to `TF_CLOUD_ORGANIZATION`."
    }
    attribute "token" {
      type        = string
      sensitive   = true
      description = "The API token. The `login` command keeps it out of the configuration."
    }
    block "workspaces" {
      single      = true
      description = "Selects the remote workspaces, by name or by tags."
      attribute "name" {
        type        = string
        description = "The one workspace to use."
      }
      attribute "project" {
        type        = string
        description = "The project that holds the workspaces."
      }
      attribute "tags" {
        description = "Selects every workspace with these tags: a map of strings, or a list of tag names."
      }
    }
  }
  block "provider_meta" {
    labels      = ["provider"]
    open        = true
    description = "Data about this module that is passed to a provider, such as a name for usage statistics."
  }
  block "encryption" {
    single      = true
    only_in     = opentofu
    description = "Encrypts state and plan files."
    block "key_provider" {
      labels      = ["type", "name"]
      open        = true
      description = "A source of keys, such as `pbkdf2` or `gcp_kms`."
    }
    block "method" {
      labels      = ["type", "name"]
      open        = true
      description = "A way to encrypt, such as `aes_gcm`, with the keys that it uses."
    }
    block "state" {
      description = "How the state is encrypted."
      use         = ["encryption_target", "enforced"]
    }
    block "plan" {
      description = "How plan files are encrypted."
      use         = ["encryption_target", "enforced"]
    }
    block "remote_state_data_sources" {
      single      = true
      description = "How `terraform_remote_state` data sources decrypt what they read."
      block "default" {
        description = "Applies to every data source that has no setting of its own."
        use         = ["encryption_target"]
      }
      block "remote_state_data_source" {
        labels      = ["name"]
        description = "Applies to the data source of this name."
        use         = ["encryption_method", "encryption_fallback"]
      }
    }
  }
}

define "encryption_method" {
  attribute "method" {
    role        = opaque
    description = "The method to use, such as `method.aes_gcm.main`."
  }
}

define "encryption_fallback" {
  block "fallback" {
    single      = true
    open        = true
    description = "Tried when the main method cannot read the data, as during a change of keys."
    use         = ["encryption_method"]
  }
}

define "encryption_target" {
  single = true
  use    = ["encryption_method", "encryption_fallback"]
}

define "enforced" {
  attribute "enforced" {
    type        = bool
    description = "Refuses to write the data unencrypted."
  }
}

block "provider" {
  labels      = ["name"]
  open        = true
  description = "Configures a provider: its credentials and the defaults for its resources."
  use         = ["escape"]

  attribute "alias" {
    type        = string
    role        = constant
    description = "Names a further configuration of the provider, which a resource selects with `provider = <name>.<alias>`."
  }
  attribute "version" {
    type        = string
    role        = constant
    description = "The versions of the provider that may be used."
    deprecated  = "Move the constraint to `required_providers` in the `terraform` block."
    validate { format = version_constraint }
  }
  attribute "for_each" {
    only_in     = opentofu
    description = "Makes one instance of an aliased configuration for each element of a map or a set of strings."
    validate { required_with = ["alias"] }
  }
}

block "variable" {
  labels      = ["name"]
  description = "An input of the module, read as `var.<name>`."

  attribute "type" {
    role        = type_constraint
    description = "The type that values are converted to, such as `string`, `list(number)` or `object({ name = optional(string) })`. Without it, any value is accepted."
  }
  attribute "default" {
    role        = constant
    description = "The value to use when none is given, which makes the variable optional. It cannot refer to anything."
  }
  attribute "description" {
    type        = string
    role        = constant
    description = "What the variable is for, written for those who call the module."
  }
  attribute "sensitive" {
    use         = ["flag"]
    description = "Hides the value, and whatever is derived from it, in the output of plan and apply. The state still holds it."
  }
  attribute "nullable" {
    use         = ["flag"]
    default     = true
    description = "Whether the value may be `null`. When false, a `null` from the caller gives the default."
  }
  attribute "ephemeral" {
    use         = ["flag"]
    description = "Keeps the value out of state and plan files. It can then be used only where nothing is stored, such as provider blocks and write-only arguments."
  }
  attribute "const" {
    use         = ["flag"]
    only_in     = terraform
    description = "Requires the value to be known at `init`, so that a module's `source` and `version` can use it. Not for a sensitive or ephemeral variable."
  }
  attribute "deprecated" {
    type        = string
    role        = constant
    description = "Warns callers that set the variable, with this message."
  }
  block "validation" {
    description = "A rule that the value must satisfy. Its condition must refer to the variable."
    use         = ["condition"]
  }
}

define "flag" {
  type    = bool
  role    = constant
  default = false
}

block "locals" {
  open        = true
  description = "Names values for use inside the module, read as `local.<name>`."
}

block "output" {
  labels      = ["name"]
  description = "A result of the module. A caller reads it as `module.<call>.<name>`; in the root module it is printed after apply."
  use         = ["depends_on", "precondition"]

  attribute "value" {
    required    = true
    description = "The value to return."
  }
  attribute "type" {
    role        = type_constraint
    only_in     = terraform
    description = "The type that the value is converted to."
  }
  attribute "description" {
    type        = string
    role        = constant
    description = "What the value is, written for those who call the module."
  }
  attribute "sensitive" {
    use         = ["flag"]
    description = "Hides the value in the output of plan and apply. The root module must set it to return anything sensitive."
  }
  attribute "ephemeral" {
    use         = ["flag"]
    description = "Passes the value to the caller without storing it. Not allowed in the root module."
  }
  attribute "deprecated" {
    type        = string
    role        = constant
    description = "Warns callers that use the output, with this message."
  }
}

block "module" {
  labels      = ["name"]
  open        = true
  description = "Calls another module. Further arguments set its variables, and its outputs are read as `module.<name>.<output>`."
  use         = ["repetition", "depends_on", "escape"]

  attribute "source" {
    type        = string
    required    = true
    description = "Where the module is: a path that starts with `./` or `../`, a registry address, or the URL of a repository or an archive."
  }
  attribute "version" {
    type        = string
    description = "The versions of a registry module that may be used, such as `~> 9.0`."
    validate { format = version_constraint }
  }
  attribute "providers" {
    role        = provider_map
    description = "The provider configurations to pass in, such as `{ google = google.europe }`. Without it, the module inherits those that have no alias."
  }
  attribute "ignore_nested_deprecations" {
    use         = ["flag"]
    only_in     = terraform
    description = "Silences deprecation warnings from inside the module."
  }
  block "lifecycle" {
    single      = true
    only_in     = opentofu
    description = "Decides whether the module is used."
    use         = ["enabled"]
  }
}

block "resource" {
  labels      = ["type", "name"]
  open        = true
  description = "An object that Terraform creates, updates and destroys, read as `<type>.<name>`."
  use         = ["repetition", "provider", "depends_on", "escape", "provisioning"]

  block "lifecycle" {
    single      = true
    description = "Changes how the resource is created, updated and destroyed."
    use         = ["conditions"]

    attribute "create_before_destroy" {
      use         = ["flag"]
      description = "On replacement, creates the new object before destroying the old. The two must be able to exist together."
    }
    attribute "prevent_destroy" {
      use         = ["flag"]
      description = "Fails any plan that would destroy the object. It does not protect an object whose block is removed."
    }
    attribute "ignore_changes" {
      role        = field_paths
      description = "Arguments whose changes are ignored once the object exists, such as `[labels[\"team\"]]`, or `all`."
    }
    attribute "replace_triggered_by" {
      role        = triggers
      description = "Managed resources, or attributes of them, whose change replaces this resource."
    }
    block "action_trigger" {
      only_in     = terraform
      description = "Runs actions when the resource is created or updated."
      attribute "events" {
        role        = opaque
        required    = true
        description = "When to run: a list of `before_create`, `after_create`, `before_update` and `after_update`."
      }
      attribute "actions" {
        role        = opaque
        required    = true
        description = "The actions to run, in order, each as `action.<type>.<name>`."
      }
      attribute "condition" {
        type        = bool
        description = "The actions run only if this is true."
      }
    }
  }
}

block "data" {
  description = "Reads something that is managed elsewhere, as `data.<type>.<name>`."
  use         = ["read_resource"]
}

block "ephemeral" {
  description = "A temporary object, such as a token, that is opened for each run and never stored. Read as `ephemeral.<type>.<name>`."
  use         = ["read_resource"]
}

block "action" {
  labels      = ["type", "name"]
  only_in     = terraform
  description = "An operation of a provider that changes no state, run by an `action_trigger` or with `-invoke`."
  use         = ["repetition", "provider"]

  block "config" {
    single      = true
    open        = true
    description = "The arguments of the action."
  }
}

block "import" {
  description = "Brings an object that already exists under the management of a resource."
  use         = ["provider"]

  attribute "to" {
    role        = address
    required    = true
    description = "The resource instance that will manage the object."
  }
  attribute "id" {
    type        = string
    description = "The object's id, in one of the import formats of its resource type."
  }
  attribute "identity" {
    only_in     = terraform
    description = "The attributes that identify the object, for a resource type that has an identity."
  }
  attribute "for_each" {
    description = "Imports one object for each element of a collection, available as `each.key` and `each.value`."
  }
  validate { exactly_one_of = ["id", "identity"] }
}

block "moved" {
  description = "Records a change of address, so that the object is kept instead of being destroyed and created again."

  attribute "from" {
    role        = address
    required    = true
    description = "The old address of the resource or module, without quotes."
  }
  attribute "to" {
    role        = address
    required    = true
    description = "The new address, without quotes."
  }
}

block "removed" {
  description = "Records that a resource or module has left the configuration, and says whether its objects are destroyed."
  use         = ["provisioning"]

  field "connection" { only_in = terraform }
  attribute "from" {
    role        = address
    required    = true
    description = "The address of the resource or module, without quotes or instance keys."
  }
  block "lifecycle" {
    single      = true
    description = "What happens to the objects."
    attribute "destroy" {
      type        = bool
      role        = constant
      description = "True destroys the objects. False leaves them in place and only drops them from the state."
    }
  }
}

block "check" {
  labels      = ["name"]
  description = "Assertions that are tested at the end of each plan and apply. A failure is only a warning."

  block "assert" {
    required    = true
    description = "A condition that should hold."
    use         = ["condition"]
  }
  block "data" {
    labels      = ["type", "name"]
    single      = true
    open        = true
    description = "A data source that only this check can read. A failure to read it is only a warning."
    use         = ["provider", "depends_on", "escape"]
  }
}

define "provisioning" {
  use = ["connection"]
  block "provisioner" {
    labels      = ["type"]
    open        = true
    description = "Runs a command or copies a file when the resource is created or destroyed. Terraform cannot plan what it does."
    use         = ["connection", "escape"]

    attribute "when" {
      keywords    = ["create", "destroy"]
      default     = create
      description = "Whether it runs after the resource is created or before it is destroyed. With `destroy` it can refer only to `self`, `count.index`, `each.key`, `path` and `terraform`."
    }
    attribute "on_failure" {
      keywords    = ["continue", "fail"]
      default     = fail
      description = "Whether a failure is ignored or stops the run."
    }
  }
}

define "connection" {
  block "connection" {
    single      = true
    description = "How provisioners reach the machine. The settings in a provisioner are merged over those of its resource."

    attribute "type" {
      type        = string
      default     = "ssh"
      description = "The protocol: `ssh` or `winrm`."
    }
    attribute "host" {
      type        = string
      description = "The address of the machine. Only a provisioner's `connection` may leave it to that of the resource."
    }
    attribute "port" {
      type        = number
      description = "The port: by default 22 for SSH and 5985 for WinRM."
    }
    attribute "user" {
      type        = string
      description = "The user to log in as: by default `root` for SSH and `Administrator` for WinRM."
    }
    attribute "password" {
      type        = string
      description = "The user's password."
    }
    attribute "timeout" {
      type        = string
      default     = "5m"
      description = "How long to wait for the machine to answer."
    }
    attribute "script_path" {
      type        = string
      description = "Where scripts are copied to. `%RAND%` stands for a random number."
    }
    attribute "target_platform" {
      type        = string
      default     = "unix"
      description = "For SSH, the kind of machine: `unix` or `windows`."
    }
    attribute "private_key" {
      type        = string
      description = "For SSH, the text of the private key."
    }
    attribute "certificate" {
      type        = string
      description = "For SSH, the text of a signed certificate for `private_key`."
    }
    attribute "host_key" {
      type        = string
      description = "For SSH, the public key of the machine or of its signing authority. Without it the machine is not verified."
    }
    attribute "agent" {
      type        = bool
      description = "For SSH, whether to authenticate through the SSH agent."
    }
    attribute "agent_identity" {
      type        = string
      description = "For SSH, the agent's identity to try first."
    }
    attribute "proxy_scheme" {
      type        = string
      description = "The protocol of the proxy that SSH goes through."
    }
    attribute "proxy_host" {
      type        = string
      description = "The address of the proxy."
    }
    attribute "proxy_port" {
      type        = number
      description = "The port of the proxy."
    }
    attribute "proxy_user_name" {
      type        = string
      description = "The user name for the proxy."
    }
    attribute "proxy_user_password" {
      type        = string
      description = "The password for the proxy."
    }
    attribute "bastion_host" {
      type        = string
      description = "A machine to connect through with SSH."
    }
    attribute "bastion_host_key" {
      type        = string
      description = "The public key of the bastion or of its signing authority."
    }
    attribute "bastion_port" {
      type        = number
      description = "The port of the bastion. Falls back to `port`."
    }
    attribute "bastion_user" {
      type        = string
      description = "The user on the bastion. Falls back to `user`."
    }
    attribute "bastion_password" {
      type        = string
      description = "The password for the bastion. Falls back to `password`."
    }
    attribute "bastion_private_key" {
      type        = string
      description = "The private key for the bastion. Falls back to `private_key`."
    }
    attribute "bastion_certificate" {
      type        = string
      description = "A signed certificate for `bastion_private_key`."
    }
    attribute "https" {
      type        = bool
      description = "For WinRM, whether to use HTTPS."
    }
    attribute "insecure" {
      type        = bool
      description = "For WinRM, whether to skip the check of the HTTPS certificate."
    }
    attribute "cacert" {
      type        = string
      description = "For WinRM, the certificate of the authority to trust."
    }
    attribute "use_ntlm" {
      type        = bool
      description = "For WinRM, whether to use NTLM instead of basic authentication."
    }
  }
}
