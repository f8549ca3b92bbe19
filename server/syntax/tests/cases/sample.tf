# Most of the syntax, formatted.
terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

variable "schedules" {
  type = map(object({
    hours = optional(number, 4) # between snapshots
    zones = list(string)        // größer als null
  }))
  default = {}
}

locals {
  zones   = distinct(concat([for s in var.schedules : s.zones]...))
  by_hour = { for name, s in var.schedules : s.hours => name... if s.hours > 0 }
  größe   = -1.5e3 * (2 + length(local.zones)) % 7
  first   = try(local.zones[0], values(var.schedules)[*].zones[0], null)
  legacy  = values(var.schedules).*.zones.0
  region = (
    !(local.first == null) && true
    ? provider::google::region_from_zone(local.first)
    : "europe-west1"
  )
}

/* One policy
   for each schedule. */
resource "google_compute_resource_policy" "snapshots" {
  for_each    = var.schedules
  name        = "snap-${each.key}%{if each.value.hours < 2}-fast%{else}%{endif}"
  description = <<-EOT
    Runs "often" in $${ZONE}:
    %{for zone in each.value.zones~}
    - ${upper(zone)}
    %{endfor~}
  EOT

  snapshot_schedule_policy {
    schedule {
      hourly_schedule {
        hours_in_cycle = each.value.hours
        start_time     = "04:00"
      }
    }

    dynamic "snapshot_properties" {
      for_each = [
        { team = "storage\t\u00e9" },
        {
          "cost-center" = 12
          (each.key)    = "yes"
        },
      ]
      content {
        labels = snapshot_properties.value
      }
    }
  }

  lifecycle { ignore_changes = [description] }
}

output "names" {
  value = [for policy in google_compute_resource_policy.snapshots : policy.name]
}
