# A module with five mistakes that `terraform validate` accepts and Google Cloud's APIs do not allow.

terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

provider "google" {
  project = var.project
  region  = var.region
}
