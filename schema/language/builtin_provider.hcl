# The resource types of the provider that is built into Terraform.

block "resource" {
  block "terraform_data" {
    description = "A resource that only stores a value. It can carry provisioners, or turn any value into a trigger for `replace_triggered_by`."

    attribute "input" {
      description = "A value to store, which `output` gives back after apply."
    }
    attribute "triggers_replace" {
      forces_replacement = true
      description        = "A value whose every change replaces this resource."
    }
    attribute "output" {
      read_only   = true
      description = "The stored `input`. It is unknown in a plan that changes `input`."
    }
    attribute "id" {
      type        = string
      read_only   = true
      description = "A random id, new after each replacement."
    }
  }
}

block "data" {
  block "terraform_remote_state" {
    description = "Reads the root module's outputs from the state of another configuration."

    attribute "backend" {
      type        = string
      required    = true
      description = "The type of the backend that holds the state."
      suggest { one_of = ["azurerm", "consul", "cos", "gcs", "http", "kubernetes", "local", "oci", "oss", "pg", "remote", "s3"] }
    }
    attribute "config" {
      description = "The backend's arguments, as an object. Write its nested blocks as objects too."
    }
    attribute "workspace" {
      type        = string
      default     = "default"
      description = "The workspace whose state is read."
    }
    attribute "defaults" {
      description = "An object of values for outputs that the state lacks."
    }
    attribute "outputs" {
      read_only   = true
      description = "An object with each output of the other root module."
    }
  }
}
