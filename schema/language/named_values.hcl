# The roots that references start from, with the attributes that Terraform itself gives them.

block "count" {
  description = "The current instance of a block that has `count`."
  attribute "index" {
    type        = number
    read_only   = true
    description = "The number of this instance, from 0."
  }
}

block "each" {
  description = "The current instance of a block that has `for_each`."
  attribute "key" {
    type        = string
    read_only   = true
    description = "The map key or set element that identifies this instance."
  }
  attribute "value" {
    read_only   = true
    description = "The element of `for_each` for this instance. For a set it equals `each.key`."
  }
}

block "path" {
  description = "Folders on the machine that runs Terraform."
  attribute "module" {
    type        = string
    read_only   = true
    description = "The folder of the module that holds this expression."
  }
  attribute "root" {
    type        = string
    read_only   = true
    description = "The folder of the root module."
  }
  attribute "cwd" {
    type        = string
    read_only   = true
    description = "The absolute path of the folder that Terraform was started in, before any `-chdir`."
  }
}

block "terraform" {
  description = "Facts about the current run."
  attribute "workspace" {
    type        = string
    read_only   = true
    description = "The name of the selected workspace."
  }
  attribute "applying" {
    type        = bool
    read_only   = true
    description = "True during apply and false during plan. The value is ephemeral."
  }
}

block "tofu" {
  description = "Facts about the current run. OpenTofu's other name for `terraform`."
  attribute "workspace" {
    type        = string
    read_only   = true
    description = "The name of the selected workspace."
  }
  attribute "applying" {
    type        = bool
    read_only   = true
    description = "True during apply and false during plan. The value is ephemeral."
  }
}

block "self" {
  open        = true
  description = "The resource instance that holds this provisioner, connection or postcondition."
}

block "var" {
  open        = true
  description = "The module's input variables."
}

block "local" {
  open        = true
  description = "The module's local values."
}

block "module" {
  open        = true
  description = "The outputs of the modules that this module calls."
}

block "data" {
  open        = true
  description = "The module's data sources."
}

block "ephemeral" {
  open        = true
  description = "The module's ephemeral resources."
}
