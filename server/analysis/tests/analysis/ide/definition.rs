use tfsense_analysis::ide::{Destination, definition};
use tfsense_workspace::Fixture;

use super::navigation::{marked, with_marks};

/// The definition of `$0` is what stands between `«` and `»`; without those it has none.
#[track_caller]
pub(super) fn check(text: &str) {
    let (fixture, expected) = with_marks(text);
    let (module, file, offset) = fixture.cursor();
    let places = match definition(&module, &file, offset).map(|it| it.destination) {
        Some(Destination::Text(places)) => places,
        Some(Destination::File(path)) => panic!("it leads to {}", path.display()),
        Some(Destination::Page { field, .. }) => panic!("it leads to the page of `{field}`"),
        None => Vec::new(),
    };
    assert_eq!(marked(&fixture, places), expected);
}

#[track_caller]
fn check_page(text: &str, expected: &str) {
    let (module, file, offset) = Fixture::new(text).cursor();
    let Some(Destination::Page { provider, resource, field }) =
        definition(&module, &file, offset).map(|it| it.destination)
    else {
        panic!("it leads to no page");
    };
    assert_eq!(format!("{} {} {field}", provider.source(), resource.name).trim_end(), expected);
}

fn policy(body: &str) -> String {
    format!("resource \"google_compute_resource_policy\" \"p\" {{\n{body}\n}}\n")
}

const POLICY: &str = "hashicorp/google google_compute_resource_policy";

#[test]
fn types_and_fields_lead_to_the_reference_page() {
    check_page("resource \"google_compute_res$0ource_policy\" \"p\" {}", POLICY);
    check_page("resource \"google_compute_res$0ource_policy\"", POLICY);
    for (body, field) in [
        ("na$0me = 1", "name"),
        ("name$0", "name"),
        ("snapshot_schedule_policy {\n sched$0ule {", "snapshot_schedule_policy.schedule"),
        ("dynamic \"group_placement$0_policy\" {}", "group_placement_policy"),
        (
            "dynamic \"group_placement_policy\" {\n content {\n vm_$0count = 1\n}\n}",
            "group_placement_policy.vm_count",
        ),
        ("lifecycle {\n ignore_changes = [na$0me]\n}", "name"),
        (
            "lifecycle {\n ignore_changes = [group_placement_policy[0].vm_$0count]\n}",
            "group_placement_policy.vm_count",
        ),
        ("lifecycle {\n postcondition {\n condition = self.reg$0ion\n}\n}", "region"),
    ] {
        check_page(&policy(body), &format!("{POLICY} {field}"));
    }
}

#[test]
fn steps_lead_to_fields_through_indexes_splats_and_loops() {
    for value in [
        "google_compute_resource_policy.p[0].group_placement_policy[0].vm_$0count",
        "google_compute_resource_policy.p[*].group_placement_policy[*].vm_$0count",
        "google_compute_resource_policy.p.*.group_placement_policy.0.vm_$0count",
        "[for p in google_compute_resource_policy.p : one(p.group_placement_policy)[\"vm_$0count\"]]",
    ] {
        let text = format!("{}locals {{ a = {value} }}", policy("count = 2"));
        check_page(&text, &format!("{POLICY} group_placement_policy.vm_count"));
    }
}

#[test]
fn the_page_is_that_of_the_resources_own_provider() {
    let text =
        policy("provider = google-beta") + "locals { a = google_compute_resource_policy.p.na$0me }";
    check_page(&text, "hashicorp/google-beta google_compute_resource_policy name");
}

#[test]
fn json_has_its_blocks_as_objects() {
    let text = "--- main.tf.json\n{\"resource\": {\"google_compute_resource_policy\": {\"p\": {\"group_placement_policy\": {\"vm_count\": 1}}}}}";
    check_page(&text.replace("vm_", "vm$0_"), &format!("{POLICY} group_placement_policy.vm_count"));
    check_page(&text.replace("google_", "google$0_"), POLICY);
}

#[test]
fn references_lead_to_declarations_across_files() {
    check("locals { a = va$0r.x }\n--- b.tf\nvariable \"«x»\" {}");
    check("locals { a = \"${local.b$0}\" }\n--- b.tf\nlocals { «b» = 1 }");
    check(
        "locals { a = data.t_x.$0n.id }\n--- b.tf\ndata \"t_x\" \"«n»\" {}\nresource \"t_x\" \"n\" {}",
    );
    check(
        "locals { a = t$0_x.n[0] }\n--- b.tf\ndata \"t_x\" \"n\" {}\nresource \"t_x\" \"«n»\" {}",
    );
    check("locals { a = x[module.$0m] }\n--- b.tf.json\n{\"module\": {\"«m»\": {}}}");
    check("locals { a = var.$0x }\nvariable \"«x»\" {}\n--- override.tf\nvariable \"«x»\" {}");
    check("locals { a = var.mis$0sing }");
}

#[test]
fn steps_lead_to_keys_and_type_attributes() {
    check("locals {\n a = { «b» = { c = 1 } }\n d = local.a.$0b.c\n}");
    check("locals {\n a = [{ «c» = 1 }, { «c» = 2 }]\n d = local.a[*].$0c\n}");
    check(
        "variable \"v\" { type = map(object({ «c» = string })) }\nresource \"t_x\" \"n\" {\n for_each = var.v\n a = each.value.$0c\n}",
    );
}

#[test]
fn module_calls_lead_into_the_module() {
    let call = |argument: &str, child: &str| {
        check(&format!(
            "module \"m\" {{\n source = \"./m\"\n {argument}\n}}\n--- m/main.tf\n{child}"
        ));
    };
    call("i$0n = 1", "variable \"«in»\" {}");
    call("in = [{ k$0 = 1 }]", "variable \"in\" { type = list(object({ «k» = number })) }");
    call(
        "in = { a = merge({ k$0 = 1 }) }",
        "variable \"in\" { type = map(object({ «k» = number })) }",
    );
    call("count = 2\n}\nlocals {\n a = module.m[*].o$0ut", "output \"«out»\" { value = 1 }");
    call("}\nlocals {\n a = module.m.o$0ut", "output \"«out»\" { value = 1 }\nbroken = ");
    call("}\nlocals {\n a = module.m.out.$0k", "output \"out\" { value = { «k» = 1 } }");
    call("}\nimport {\n to = module.m.t_x.$0n", "resource \"t_x\" \"«n»\" {}");
    check("module \"m\" { source = \"./$0m\" }\n--- m/a.tf\n\n--- m/main.tf\n«»locals {}");
}

#[test]
fn values_files_lead_to_variables() {
    check("variable \"«x»\" {}\n--- env/dev.tfvars\nx$0 = 1");
    check(
        "variable \"x\" { type = object({ «k» = bool }) }\n--- a.tfvars.json\n{\"x\": {\"k$0\": true}}",
    );
}

#[test]
fn bound_names_lead_to_what_binds_them() {
    check("locals { a = [for x in [] : [for «x» in x : $0x]] }");
    check("locals { a = [for «x» in [] : [for x in $0x : x]] }");
    check("locals { a = \"%{for «k», v in {}}${k$0}%{endfor}\" }");
    check("resource \"t_x\" \"n\" {\n dynamic \"«b»\" {\n content { a = b$0.key }\n}\n}");
    check(
        "resource \"t_x\" \"n\" {\n dynamic \"b\" {\n iterator = «i»\n content { a = i$0.key }\n}\n}",
    );
    check("resource \"t_x\" \"n\" {\n «for_each» = {}\n a = ea$0ch.key\n}");
    check("resource \"t_x\" \"n\" {\n «count» = 1\n a = count.in$0dex\n}");
}

#[test]
fn provider_names_lead_to_their_configuration() {
    let providers = "provider \"google\" {}\nprovider \"google\" { alias = \"«eu»\" }\n";
    check(&format!("{providers}resource \"t_x\" \"n\" {{ provider = google.e$0u }}"));
    check(&format!("{providers}module \"m\" {{ providers = {{ google = goo$0gle.eu }} }}"));
    check(
        "terraform {\n required_providers { «g» = {} }\n}\ndata \"t_x\" \"n\" { provider = g$0 }",
    );
}

#[test]
fn moved_blocks_lead_to_what_is_declared() {
    check("resource \"t_x\" \"«b»\" {}\nmoved {\n from = t_x.a\n to = t_x.$0b[0]\n}");
    check("resource \"t_x\" \"b\" {}\nmoved {\n from = t_x.$0a\n to = t_x.b\n}");
}
