//! Which declarations depend on which.
//!
//! A module call is split into its inputs and outputs, as Terraform splits it: feeding one output
//! back into an unrelated input is no cycle.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, EdgeRef};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_schema::Role;
use tfsense_syntax::TextRange;

use super::{Address, Declaration, DeclarationId, Module, Place, Reference, Use, UseKind};

pub(crate) struct Graph {
    /// An edge leads to what its source needs. The first nodes are the declarations, in order.
    edges: DiGraph<DeclarationId, Option<Mention>>,
    ports: FxHashMap<(DeclarationId, Port), NodeIndex>,
    /// Declarations that something other than themselves refers to.
    used: FxHashSet<DeclarationId>,
    in_cycle: FxHashSet<DeclarationId>,
    pub(crate) cycles: Vec<Cycle>,
}

/// The reference that makes an edge.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mention {
    pub(crate) from: DeclarationId,
    pub(crate) to: DeclarationId,
    /// Which of the declaration's parts holds it.
    pub(crate) part: usize,
    pub(crate) range: TextRange,
}

/// The references among declarations that all need each other.
pub(crate) struct Cycle(pub(crate) Vec<Mention>);

/// A piece of a module call. The call's own node stands for the whole, finished module.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Port {
    /// `count`, `for_each` and `depends_on`, which everything in the module waits for.
    Start,
    Input(SmolStr),
    Output(SmolStr),
}

impl Graph {
    pub(super) fn new(module: &Module) -> Self {
        let mut graph = Self {
            edges: DiGraph::new(),
            ports: FxHashMap::default(),
            used: FxHashSet::default(),
            in_cycle: FxHashSet::default(),
            cycles: Vec::new(),
        };
        for declaration in module.declarations() {
            graph.edges.add_node(declaration.id);
        }
        for declaration in module.declarations() {
            graph.add_provider(declaration);
            for (index, part) in declaration.parts().enumerate() {
                super::for_each_use_in(part, &mut |Use { kind, place, .. }| {
                    if let UseKind::Reference(reference) = kind {
                        graph.add_reference(&reference, place, index);
                    }
                });
            }
        }
        graph.find_cycles();
        graph
    }

    pub(crate) fn is_used(&self, id: DeclarationId) -> bool {
        self.used.contains(&id)
    }

    pub(super) fn is_in_cycle(&self, id: DeclarationId) -> bool {
        self.in_cycle.contains(&id)
    }

    /// The declarations that this one refers to.
    pub(super) fn needs(&self, id: DeclarationId) -> impl Iterator<Item = DeclarationId> {
        self.edges.neighbors(node(id)).map(|needed| self.edges[needed])
    }

    fn add_provider(&mut self, declaration: Declaration) {
        if let Some(Address::Resource { .. }) = declaration.address()
            && let Some(name) = declaration.provider_name()
            && let Some(provider) = declaration.module.declaration(&Address::Provider(name))
        {
            self.edges.add_edge(node(declaration.id), node(provider.id), None);
        }
    }

    fn add_reference(&mut self, reference: &Reference, place: Place, part: usize) {
        let from = place.part.declaration;
        let Some(to) = reference.address().and_then(|it| from.module.declaration(it)) else {
            return;
        };
        if from.id != to.id {
            self.used.insert(to.id);
        }
        let top_name = place.outer.map_or(&place.attribute.name, |block| &block.name);
        let may_see_itself = place.is_in_provisioner()
            || place.outer.is_some_and(|block| block.name.text == "validation");
        if matches!(place.role, Role::Address | Role::Opaque | Role::Constant)
            || matches!(to.address(), Some(Address::Action { .. }))
            || from.id == to.id && may_see_itself
            || place.part.is_overridden(&top_name.text)
        {
            return;
        }
        let source = match from.address() {
            Some(Address::Module(_)) => match top_name.text.as_str() {
                "count" | "for_each" | "depends_on" | "lifecycle" => self.port(from, Port::Start),
                _ => self.port(from, Port::Input(top_name.text.clone())),
            },
            _ => node(from.id),
        };
        let target = match (to.address(), reference.output_name()) {
            (Some(Address::Module(_)), Some(output)) => {
                self.port(to, Port::Output(output.text.clone()))
            }
            _ => node(to.id),
        };
        let mention = Mention { from: from.id, to: to.id, part, range: reference.range };
        self.edges.add_edge(source, target, Some(mention));
    }

    fn port(&mut self, call: Declaration, port: Port) -> NodeIndex {
        if let Some(&index) = self.ports.get(&(call.id, port.clone())) {
            return index;
        }
        let index = self.edges.add_node(call.id);
        self.ports.insert((call.id, port.clone()), index);
        self.edges.add_edge(node(call.id), index, None);
        let mut needs = if port == Port::Start { Vec::new() } else { vec![Port::Start] };
        if let (Port::Output(name), Some(child)) = (port, call.child()) {
            needs.extend(inputs_behind(child, name).into_iter().map(Port::Input));
        }
        for needed in needs {
            let needed = self.port(call, needed);
            self.edges.add_edge(index, needed, None);
        }
        index
    }

    fn find_cycles(&mut self) {
        for component in kosaraju_scc(&self.edges) {
            if let [only] = component[..]
                && !self.edges.contains_edge(only, only)
            {
                continue;
            }
            let members: FxHashSet<NodeIndex> = component.iter().copied().collect();
            let edges = component.iter().flat_map(|&member| self.edges.edges(member));
            let inner = edges.filter(|edge| members.contains(&edge.target()));
            let mut mentions: Vec<Mention> = inner.filter_map(|edge| *edge.weight()).collect();
            mentions.sort_by_key(|mention| (mention.from, mention.part, mention.range.start()));
            self.in_cycle.extend(component.iter().map(|&member| self.edges[member]));
            self.cycles.push(Cycle(mentions));
        }
    }
}

/// The variables that one of a module's outputs depends on.
fn inputs_behind(module: &Module, output: SmolStr) -> Vec<SmolStr> {
    let Some(output) = module.declaration(&Address::Output(output)) else { return Vec::new() };
    let edges = &module.graph().edges;
    let mut search = Dfs::new(edges, node(output.id));
    std::iter::from_fn(|| search.next(edges))
        .filter_map(|reached| match module.get(edges[reached]).address()? {
            Address::Variable(name) => Some(name.clone()),
            _ => None,
        })
        .collect()
}

fn node(id: DeclarationId) -> NodeIndex {
    NodeIndex::new(id.0)
}
