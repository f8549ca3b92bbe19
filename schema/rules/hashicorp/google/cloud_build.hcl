define "build_ref_pattern" {
  source = "cloudbuild.v1 PushFilter.branch"
  api {
    assert  = !matches(self, "^[*+?]|\\*\\*|[|(]\\*")
    message = "This is a regular expression, not a glob. Write `.*` for any text."
  }
  api {
    assert  = !matches(self, "\\(\\?(!|=|<[!=])")
    message = "RE2 cannot look ahead or behind. To leave out what matches, set `invert_regex = true`."
  }
}

define "build_repository" {
  source = "cloudbuild.v1 RepositoryEventConfig.repository"
  suggest { refers_to = ["google_cloudbuildv2_repository.id"] }
  api {
    pattern  = "^projects/[^/]+/locations/[^/]+/connections/[^/]+/(repositories|gitRepositoryLinks)/.+$"
    expected = "`projects/PROJECT/locations/REGION/connections/CONNECTION/repositories/NAME`, which is the repository's `id`"
  }
  api {
    assert  = top.location != "global" && !differ(segment(self, "locations"), top.location)
    message = "A trigger must be in the region of its repository's connection. Set `location`, which is `global` by default."
  }
}

define "build_variables" {
  source = "cloudbuild.v1 BuildStep.env"
  api {
    pattern  = "=|\\$"
    expected = "`NAME=VALUE`"
  }
}

resource "google_cloudbuild_trigger" {
  source      = "cloudbuild.v1 BuildTrigger"
  description = "Starts a Cloud Build build on a push, a pull request, a Pub/Sub message or a webhook, or by hand."
  note        = "The repository must be connected to Cloud Build first, in the trigger's location. Newer projects need a `service_account`. The API answers most mistakes with a bare \"invalid argument\"."
  example     = <<-EOT
    resource "google_service_account" "build" {
      account_id = "builder"
    }

    resource "google_cloudbuild_trigger" "main" {
      name            = "build-main"
      service_account = google_service_account.build.id
      filename        = "cloudbuild.yaml"

      github {
        owner = "acme"
        name  = "shop"
        push {
          branch = "^main$"
        }
      }
    }
  EOT

  field "location" {
    use     = ["location"]
    default = "global"
  }
  field "name" {
    api {
      pattern  = "^[A-Za-z0-9]([-A-Za-z0-9]{0,62}[A-Za-z0-9])?$"
      expected = "at most 64 letters, digits and hyphens, with no hyphen at either end"
    }
    api {
      when   = name != null
      claims = [project, location, name]
    }
  }
  field "service_account" { use = ["serverless_account_path"] }
  field "tags" "build.tags" {
    api {
      pattern  = "^[\\w][\\w.-]{0,127}$|\\$"
      expected = "at most 128 letters, digits, `_`, `.` and `-`"
    }
  }
  field "substitutions" {
    api {
      keys     = true
      pattern  = "^_[A-Z0-9_]+$"
      expected = "an underscore and then capitals, digits and underscores, such as `_REGION`"
    }
  }
  field "filter" {
    api { format = cel }
  }
  field "filename" {
    starter = true
    example = "cloudbuild.yaml"
  }
  field "include_build_logs" {
    api {
      assert  = self != "INCLUDE_BUILD_LOGS_WITH_STATUS" || github != null || repository_event_config != null || developer_connect_event_config != null
      message = "Only a trigger on GitHub events can send its logs to GitHub."
    }
  }

  field "github.push.branch" "github.push.tag" "github.pull_request.branch" "trigger_template.branch_name" "trigger_template.tag_name" {
    use = ["build_ref_pattern"]
  }
  field "repository_event_config.push.branch" "repository_event_config.push.tag" "repository_event_config.pull_request.branch" {
    use = ["build_ref_pattern"]
  }
  field "github.push" "github.push.branch" "repository_event_config.push" "repository_event_config.push.branch" "trigger_template.branch_name" {
    starter = true
  }
  field "github.owner" "github.name" {
    starter = true
    api {
      not_pattern = "/"
      expected    = "one part of `github.com/OWNER/NAME`, with no `/`"
    }
  }
  field "repository_event_config.repository" "source_to_build.repository" "git_file_source.repository" { use = ["build_repository"] }
  field "source_to_build" "git_file_source" {
    field "repo_type" {
      suggest { one_of = ["GITHUB", "CLOUD_SOURCE_REPOSITORIES", "BITBUCKET_SERVER", "UNKNOWN"] }
    }
    field "uri" {
      api {
        assert  = repository == null
        message = "Give the repository by `uri` or by `repository`, not both."
      }
    }
  }
  field "source_to_build.ref" {
    example = "refs/heads/main"
    # The API's documents ask for this, but Google's own modules give a bare branch.
    hint {
      pattern  = "^refs/|\\$"
      expected = "a whole ref, such as `refs/heads/main`"
    }
  }
  field "pubsub_config.topic" { use = ["serverless_topic_path"] }
  field "pubsub_config.service_account_email" { use = ["serverless_account"] }
  field "webhook_config.secret" { use = ["serverless_secret_version_path"] }

  field "build" {
    source = "cloudbuild.v1 Build"
    api {
      source  = "https://cloud.google.com/build/docs/securing-builds/configure-user-specified-service-accounts"
      assert  = service_account == null || build.logs_bucket != null || contains(["CLOUD_LOGGING_ONLY", "STACKDRIVER_ONLY", "NONE"], build.options.logging)
      message = "With a `service_account`, every build fails unless it has a `logs_bucket` or `options { logging = \"CLOUD_LOGGING_ONLY\" }`."
    }

    field "timeout" "queue_ttl" "step.timeout" {
      api { format = seconds }
    }
    field "timeout" {
      default = "600s"
      api {
        assert  = seconds(self) <= 86400
        message = "A build may take at most a day, `86400s`."
      }
    }
    field "step.timeout" {
      api {
        source  = "stepTimeoutCustomizeDiff in the provider"
        assert  = sum([for t in outer.step.timeout : seconds(t)]) <= seconds(outer.timeout)
        message = "The steps' timeouts add up to more than the build's `timeout`, which is `600s` by default."
      }
    }
    field "step" {
      api { unique_by = "id" }
      field "env" { use = ["build_variables"] }
      field "script" {
        api { conflicts_with = ["args", "entrypoint"] }
      }
      field "wait_for" {
        hint {
          among  = concat(["-"], outer.step.id)
          advice = "It lists the `id` of earlier steps, or `-` to start at once."
        }
      }
      field "secret_env" {
        hint {
          when   = outer.secret == null
          among  = outer.available_secrets.secret_manager.env
          advice = "Declare it in `available_secrets`."
        }
      }
    }
    field "available_secrets.secret_manager.version_name" {
      suggest { refers_to = ["google_secret_manager_secret_version.id"] }
      api {
        pattern  = "^projects/[^/]+/(locations/[^/]+/)?secrets/[^/]+/versions/[^/]+$|\\$"
        expected = "`projects/PROJECT/secrets/SECRET/versions/VERSION`"
      }
    }
    field "artifacts.objects.location" {
      api {
        pattern  = "^gs://|^\\$"
        expected = "a URL that starts with `gs://`"
      }
    }
    field "options" {
      field "env" { use = ["build_variables"] }
      field "disk_size_gb" {
        api { range = [0, 4000] }
      }
      field "machine_type" {
        api {
          one_of      = ["E2_HIGHCPU_8", "E2_HIGHCPU_32", "E2_STANDARD_2", "E2_MEDIUM", "N1_HIGHCPU_8", "N1_HIGHCPU_32", "UNSPECIFIED"]
          ignore_case = true
          advice      = "Other machines need a private pool."
        }
      }
    }
  }
}

resource "google_cloudbuild_worker_pool" {
  source      = "cloudbuild.v1 WorkerPool"
  description = "Private machines for Cloud Build, which can reach a VPC network."
  note        = "The network needs private services access first, through `google_service_networking_connection`."

  field "id" { form = "projects/{project}/locations/{location}/workerPools/{name}" }
  field "name" {
    api { characters = [1, 63] }
    api { claims = [project, location, name] }
  }
  field "location" { use = ["region"] }
  field "worker_config.machine_type" { use = ["machine_type"] }
  field "worker_config.disk_size_gb" {
    api {
      source = "https://cloud.google.com/build/docs/private-pools/private-pool-config-file-schema"
      when   = self != 0
      range  = [100, 4000]
      advice = "Leave it out for the default."
    }
  }
  field "network_config.peered_network" {
    suggest { refers_to = ["google_compute_network.id"] }
    api {
      pattern  = "projects/[^/]+/global/networks/[^/]+$"
      expected = "`projects/PROJECT/global/networks/NETWORK`, which is the network's `id`"
    }
  }
  field "network_config.peered_network_ip_range" {
    api {
      pattern  = "^([0-9.]+)?/([0-9]|[12][0-9])$"
      expected = "a range or a size such as `/26`, no smaller than `/29`"
    }
  }
}

resource "google_cloudbuildv2_connection" {
  source      = "cloudbuild.v2 Connection"
  description = "Connects Cloud Build in one region to GitHub, GitLab or Bitbucket."
  note        = "Cloud Build's service agent must be able to read the secrets before the connection is made."

  field "id" { form = "projects/{project}/locations/{location}/connections/{name}" }
  field "name" {
    api { claims = [project, location, name] }
  }
  field "location" { use = ["region"] }
  field "github_config" { starter = true }
  field "github_config.authorizer_credential.oauth_token_secret_version" "github_enterprise_config.private_key_secret_version" "github_enterprise_config.webhook_secret_secret_version" {
    use = ["serverless_secret_version_path"]
  }
  field "gitlab_config" "bitbucket_cloud_config" "bitbucket_data_center_config" {
    field "webhook_secret_secret_version" "authorizer_credential.user_token_secret_version" "read_authorizer_credential.user_token_secret_version" {
      use = ["serverless_secret_version_path"]
    }
  }
}

resource "google_cloudbuildv2_repository" {
  source      = "cloudbuild.v2 Repository"
  description = "Links one Git repository to a Cloud Build connection, for triggers to use."

  field "id" { form = "projects/{project}/locations/{location}/connections/{parent_connection}/repositories/{name}" }
  field "name" {
    api {
      not_pattern = "[/ ]"
      expected    = "a name with no `/` or space"
    }
  }
  field "parent_connection" {
    suggest { refers_to = ["google_cloudbuildv2_connection.id", "google_cloudbuildv2_connection.name"] }
  }
  field "location" {
    api {
      assert  = !differ(self, target(parent_connection).location)
      message = "A repository must be in the `location` of its connection."
    }
  }
  field "remote_uri" {
    api {
      pattern  = "^https://"
      expected = "the HTTPS address for cloning, such as `https://github.com/OWNER/NAME.git`"
    }
  }
}

resource "google_sourcerepo_repository" {
  source      = "sourcerepo.v1 Repo"
  description = "A private Git repository in Cloud Source Repositories."
  note        = "Since June 2024 the service is closed to organizations that had not used it before."
  example     = <<-EOT
    resource "google_sourcerepo_repository" "shop" {
      name = "shop"
    }
  EOT

  field "id" { form = "projects/{project}/repos/{+name}" }
  field "name" {
    api {
      not_pattern = "\\s"
      expected    = "a name with no spaces"
    }
    api {
      when   = !create_ignore_already_exists
      claims = [project, name]
    }
  }
  field "pubsub_configs.topic" {
    suggest { refers_to = ["google_pubsub_topic.id"] }
  }
  field "pubsub_configs.service_account_email" { use = ["serverless_account_email"] }
}

resource "google_clouddeploy_target" "google_clouddeploy_delivery_pipeline" {
  source = "clouddeploy.v1 Target"

  field "name" {
    api { format = short_name }
    api { claims = [project, location, name] }
  }
  field "location" { use = ["region"] }
  field "description" {
    api { characters = [null, 255] }
  }
}

resource "google_clouddeploy_target" {
  source      = "clouddeploy.v1 Target"
  description = "A place to which Cloud Deploy rolls out releases, such as a GKE cluster or a Cloud Run region."

  field "id" { form = "projects/{project}/locations/{location}/targets/{name}" }
  field "run.location" {
    api {
      pattern  = "^projects/[^/]+/locations/[^/]+$"
      expected = "`projects/PROJECT/locations/REGION`"
    }
  }
  field "gke.cluster" {
    suggest { refers_to = ["google_container_cluster.id"] }
    api {
      pattern  = "projects/[^/]+/(locations|zones)/[^/]+/clusters/[^/]+$"
      expected = "`projects/PROJECT/locations/LOCATION/clusters/NAME`, which is the cluster's `id`"
    }
  }
  field "gke.dns_endpoint" {
    api { conflicts_with = ["internal_ip"] }
  }
  field "execution_configs" {
    api {
      assert  = contains(execution_configs.usages, "RENDER") && contains(execution_configs.usages, "DEPLOY")
      message = "Between them, the `execution_configs` must have the usages `RENDER` and `DEPLOY`."
    }
    field "service_account" { use = ["serverless_account"] }
    field "worker_pool" { use = ["serverless_worker_pool"] }
    field "artifact_storage" { use = ["serverless_storage_url"] }
    field "execution_timeout" {
      api { format = seconds }
      api {
        assert  = seconds(self) >= 600 && seconds(self) <= 86400
        message = "An execution's timeout is from `600s` to `86400s`."
      }
    }
  }
}

resource "google_clouddeploy_delivery_pipeline" {
  source      = "clouddeploy.v1 DeliveryPipeline"
  description = "The order of the targets through which Cloud Deploy promotes a release."

  field "id" { form = "projects/{project}/locations/{location}/deliveryPipelines/{name}" }
  field "serial_pipeline.stages" {
    field "target_id" {
      suggest { refers_to = ["google_clouddeploy_target.name"] }
      api {
        not_pattern = "/"
        expected    = "the target's short `name`, not its `id`"
      }
    }
    field "strategy.canary.canary_deployment.percentages" {
      api { range = [0, 100] }
    }
  }
}
