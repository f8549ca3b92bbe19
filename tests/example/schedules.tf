resource "google_compute_resource_policy" "office_hours" {
  name        = "office-hours"
  region      = var.region
  description = "Runs the development machines on weekdays only."

  instance_schedule_policy {
    time_zone = "Europe/Amsterdamm"

    vm_start_schedule {
      schedule = "0 8 * * MON-FRI"
    }

    vm_stop_schedule {
      schedule = "0 24 * * MON-FRI"
    }
  }
}

resource "google_compute_resource_policy" "nightly_snapshots" {
  name   = "nightly-snapshots"
  region = var.region

  snapshot_schedule_policy {
    schedule {
      daily_schedule {
        days_in_cycle = 1
        start_time    = "02:00"
      }
    }

    retention_policy {
      max_retention_days    = 14
      on_source_disk_delete = "KEEP_AUTO_SNAPSHOTS"
    }
  }
}
