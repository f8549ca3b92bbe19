// A module whose provider is installed, and a stand-in for Terraform that notes when it is run.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Sandbox, serverBinary } from "./sandbox";

const ADDRESS = "registry.terraform.io/acme/widget";

const MODULE = `terraform {
  required_providers {
    widget = { source = "acme/widget" }
  }
}
resource "widget_box" "a" { colour = "red" }
`;

const SCHEMA = {
  format_version: "1.0",
  provider_schemas: { [ADDRESS]: { resource_schemas: { widget_box: { version: 0, block: {} } } } },
};

export const provider = {
  file: "widgets.tf",
  question: /Trust `.*` for exact completion/,
  accept: "Trust this folder",
  /** Only the provider's schema shows that this attribute is wrong. */
  fault: /colour/,

  /** Each `version` has a schema of its own to be read. Gives the stand-in. */
  prepare(sandbox: Sandbox, folder: string, version = "1.0.0"): string {
    sandbox.write(join(folder, this.file), MODULE);
    sandbox.write(join(folder, ".terraform.lock.hcl"), `provider "${ADDRESS}" {\n  version = "${version}"\n}\n`);
    for (const platform of ["linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64"]) {
      sandbox.write(join(folder, ".terraform/providers", ADDRESS, version, platform, "terraform-provider-widget"), "");
    }
    const script = `#!/bin/sh\ntouch '${sandbox.home}/provider-ran'\n[ "$1" = init ] || echo '${JSON.stringify(SCHEMA)}'\n`;
    return sandbox.write("bin/terraform", script, 0o755);
  },

  hasRun: (sandbox: Sandbox): boolean => existsSync(join(sandbox.home, "provider-ran")),

  /** Runs `tfsense trust`, and gives what it prints. */
  trust: (sandbox: Sandbox, argument: string): string =>
    execFileSync(serverBinary(), ["trust", argument], { env: sandbox.env, encoding: "utf8" }),
};
