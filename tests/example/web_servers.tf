resource "google_os_config_os_policy_assignment" "nginx" {
  name     = "install-nginx"
  location = "europe-west1"

  rollout {
    min_wait_duration = "5m"

    disruption_budget {
      percent = 10
    }
  }

  instance_filter {
    inclusion_labels {
      labels = { role = "web" }
    }
  }

  os_policies {
    id   = "nginx"
    mode = "ENFORCEMENT"

    resource_groups {
      resources {
        id = "package"

        pkg {
          desired_state = "INSTALLED"

          apt {
            name = "nginx"
          }
        }
      }

      resources {
        id = "running"

        exec {
          validate {
            interpreter = "SHELL"
            script      = "systemctl is-active --quiet nginx && exit 100 || exit 101"
          }

          enforce {
            interpreter = "SHELL"
            script      = <<-EOT
              systemctl enable --now nginx || exit 1
              exit 100
            EOT
          }
        }
      }
    }
  }
}
