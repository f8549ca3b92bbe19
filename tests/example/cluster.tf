locals {
  resource_group = "/subscriptions/${var.azure.subscription_id}/resourceGroups/platform"
  network        = "${local.resource_group}/providers/Microsoft.Network/virtualNetworks/platform"
}

resource "google_container_azure_cluster" "platform" {
  name              = "platform"
  location          = "europe-west1"
  azure_region      = "westeurope"
  resource_group_id = local.resource_group

  azure_services_authentication {
    tenant_id      = var.azure.tenant_id
    application_id = var.azure.application_id
  }

  authorization {
    admin_users {
      username = "admin@example.com"
    }
  }

  control_plane {
    version   = "1.31.4-gke.500"
    subnet_id = "${local.network}/subnets/control-plane"

    ssh_config {
      authorized_key = var.ssh_public_key
    }
  }

  networking {
    virtual_network_id          = local.network
    pod_address_cidr_blocks     = ["10.200.0.0/16"]
    service_address_cidr_blocks = ["10.32.0.0/33"]
  }

  fleet {
    project = var.project_number
  }
}
