//! Workspaces in memory for tests and fuzzing, written as text.
//!
//! A line `--- path` starts a file; text before the first is `main.tf`. `$0` marks the cursor. The
//! files lie in a repository at `/project`. Unless it has a lock file of its own, it gets one with
//! Google's providers at the bundled version; a line `# locked: VERSION` chooses another version,
//! and `# locked: no` leaves the lock file out. The lock is OpenTofu's if there is a `.tofu` file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::ide::{ProjectSearch, Template};
use tfsense_analysis::semantics::RunInputs;
use tfsense_analysis::{Diagnostic, File, Language, Module};
use tfsense_schema::{OPENTOFU_REGISTRY, Provider, TERRAFORM_REGISTRY};
use tfsense_syntax::TextSize;

use crate::background::Mode;
use crate::file_system::memory::MemoryFileSystem;
use crate::lock_file::LockFile;
use crate::paths;
use crate::provider_schemas::BundledOnly;
use crate::search::WorkspaceSearch;
use crate::view::View;
use crate::workspace::Workspace;

const ROOT: &str = "/project";
const CURSOR: &str = "$0";

pub struct Fixture {
    /// The files in one of our languages, in the order written.
    pub files: Vec<Arc<File>>,
    pub file_system: Arc<MemoryFileSystem>,
    pub workspace: Arc<Workspace>,
    /// Every file as written, whatever its kind.
    texts: Vec<(PathBuf, String)>,
    locked: Option<String>,
    cursor: Option<(PathBuf, usize)>,
}

impl Fixture {
    /// The release of the default provider with which the real tools confirm the test cases.
    pub const LOCKED: &str = "7.33.0";

    pub fn new(text: &str) -> Self {
        let locked = text.lines().find_map(|line| line.strip_prefix("# locked: "));
        let header = if text.starts_with("--- ") { "" } else { "--- main.tf\n" };
        let text = format!("\n{header}{text}");
        let mut sections = text.split("\n--- ").skip(1).peekable();
        let (mut texts, mut cursor) = (Vec::new(), None);
        while let Some(section) = sections.next() {
            let (name, body) = section.split_once('\n').unwrap_or((section, ""));
            let path = Self::path(name);
            cursor = body.find(CURSOR).map(|offset| (path.clone(), offset)).or(cursor);
            let ending = if sections.peek().is_some() { "\n" } else { "" };
            texts.push((path, body.replacen(CURSOR, "", 1) + ending));
        }
        Self { cursor, ..Self::load(texts, locked.map(str::to_owned)) }
    }

    /// The whole path of a file or folder, from its name in the text.
    pub fn path(name: &str) -> PathBuf {
        paths::normalize(&Path::new(ROOT).join(name))
    }

    /// The same workspace with another text for each of `files`.
    pub fn rewritten(&self, new_text: impl Fn(&File) -> String) -> Self {
        let texts = self.texts.iter().map(|(path, text)| {
            let file = self.files.iter().find(|file| *file.path == **path);
            (path.clone(), file.map_or_else(|| text.clone(), |file| new_text(file)))
        });
        Self::load(texts.collect(), self.locked.clone())
    }

    pub fn view(&self) -> View {
        self.workspace.view()
    }

    /// The file that holds `$0`, its module, and the offset.
    pub fn cursor(&self) -> (Arc<Module>, Arc<File>, TextSize) {
        let (path, offset) = self.cursor.as_ref().expect("the fixture has no `$0`");
        let analysis = self.view().analyse(path).expect("the file with `$0` is readable");
        (analysis.module, analysis.source.file.clone(), TextSize::new(*offset as u32))
    }

    /// The module that a file is checked against.
    pub fn module_of(&self, file: &File) -> Arc<Module> {
        self.view().analyse(&file.path).expect("the file is in the fixture").module
    }

    /// The runs that reach a file.
    pub fn run_inputs(&self, file: &File) -> Vec<RunInputs> {
        let view = self.view();
        view.run_inputs(&view.analyse(&file.path).expect("the file is in the fixture"))
    }

    /// The findings in all files, before settings and ignore comments apply.
    pub fn diagnostics(&self) -> Vec<(&File, Diagnostic)> {
        let view = self.view();
        let of = |file: &'_ File| {
            let analysis = view.analyse_fully(&file.path).expect("the file is in the fixture");
            let mut found = analysis.findings(&crate::runs::findings_of(&view.runs(&analysis)));
            found.sort_by_key(|it| it.range.start());
            found
        };
        self.files
            .iter()
            .flat_map(|file| of(file).into_iter().map(move |it| (&**file, it)))
            .collect()
    }

    fn search(&self) -> WorkspaceSearch {
        WorkspaceSearch::new(&self.view(), Path::new(ROOT), Vec::new())
    }

    fn load(texts: Vec<(PathBuf, String)>, locked: Option<String>) -> Self {
        let file_system = Arc::new(MemoryFileSystem::default());
        file_system.write(&Self::path(".git"), "");
        if locked.as_deref() != Some("no") {
            let is_for_opentofu =
                |(path, _): &(PathBuf, _)| path.to_string_lossy().contains(".tofu");
            let registry = if texts.iter().any(is_for_opentofu) {
                OPENTOFU_REGISTRY
            } else {
                TERRAFORM_REGISTRY
            };
            file_system.write(&Self::path(LockFile::NAME), &lock_file(registry, locked.as_deref()));
        }
        texts.iter().for_each(|(path, text)| file_system.write(path, text));
        let workspace =
            Workspace::new(Mode::Batch, file_system.clone(), Arc::new(BundledOnly), |_| {});
        let view = workspace.view();
        let ours =
            texts.iter().filter(|(it, _)| Language::of(it).is_some() || view.is_template(it));
        let files = ours.filter_map(|(path, _)| Some(view.analyse(path).ok()?.source.file.clone()));
        Self { files: files.collect(), file_system, workspace, texts, locked, cursor: None }
    }
}

fn lock_file(registry: &str, version: Option<&str>) -> String {
    let version = version.unwrap_or(Fixture::LOCKED);
    let general = Provider::default_source();
    let entry =
        |source| format!("provider \"{registry}{source}\" {{\n  version = \"{version}\"\n}}\n");
    general.into_iter().chain(general.and_then(Provider::beta_source)).map(entry).collect()
}

impl ProjectSearch for Fixture {
    fn callers(&self, folder: &Path) -> Vec<Arc<Module>> {
        self.search().callers(folder)
    }

    fn related_files(&self, module: &Module) -> Vec<Arc<File>> {
        self.search().related_files(module)
    }

    fn tests(&self, module: &Module) -> Vec<Arc<Module>> {
        self.search().tests(module)
    }

    fn units(&self, path: &Path) -> Vec<Arc<Module>> {
        self.search().units(path)
    }

    fn roots_of(&self, var_file: &File) -> Vec<Arc<Module>> {
        self.search().roots_of(var_file)
    }

    fn other_path_of(&self, file: &File) -> Option<PathBuf> {
        self.search().other_path_of(file)
    }

    fn template(&self, path: &Path) -> Option<Template> {
        self.search().template(path)
    }
}
