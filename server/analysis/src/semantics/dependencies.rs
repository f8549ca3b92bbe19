//! Builds a module's [`Graph`] from its references.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, EdgeRef, Walker};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Role};
use tfsense_syntax::TextRange;

use super::graph::{Cycle, Graph, Mention, Port, node};
use super::{
    Address, BlockExt, Declaration, DeclarationId, Module, Place, Reference, Use, UseKind,
    for_each_use_in,
};

impl Module {
    pub(crate) fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::new(self))
    }

    /// The first reference in a declaration whose value needs the resource at the end of `path`,
    /// which leads through module calls.
    pub(crate) fn reference_needing(
        &self,
        from: Declaration,
        path: &[Declaration],
    ) -> Option<TextRange> {
        let edges = self.graph().edges.edges(node(from.id));
        let needing = edges.filter(|edge| needs(edge.target(), path));
        needing.filter_map(|edge| Some(edge.weight().as_ref()?.range)).min_by_key(|it| it.start())
    }
}

impl Graph {
    fn new(module: &Module) -> Self {
        let mut graph = Self::default();
        for declaration in module.declarations() {
            graph.edges.add_node(declaration.id);
            graph.between_declarations.add_node(());
        }
        for declaration in module.declarations() {
            graph.add_provider(declaration);
            for (index, part) in declaration.parts().enumerate() {
                for_each_use_in(part, &mut |Use { kind, place, .. }| {
                    if let UseKind::Reference(reference) = kind {
                        graph.add_reference(&reference, place, index);
                    }
                });
            }
        }
        graph.find_cycles();
        graph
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
            || place.outer.is_some_and(|block| block.kind() == BlockKind::Validation);
        if matches!(place.role, Role::Address | Role::Opaque | Role::Constant)
            || matches!(to.address(), Some(Address::Action { .. }))
            || from.id == to.id && may_see_itself
            || place.part.is_overridden(&top_name.text)
        {
            return;
        }
        let source = match from.address() {
            Some(Address::Module(_)) => {
                let name = top_name.text.as_str();
                let delays_all = matches!(name, "count" | "for_each" | "depends_on")
                    || BlockKind::of(name) == BlockKind::Lifecycle;
                self.port(from, if delays_all { Port::Start } else { Port::Input(name.into()) })
            }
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
        self.between_declarations.add_edge(node(from.id), node(to.id), ());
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
        if !self.ports.is_empty() {
            let members = cyclic_components(&self.between_declarations).into_iter().flatten();
            self.in_feedback.extend(members.map(|member| DeclarationId(member.index())));
        }
        for component in cyclic_components(&self.edges) {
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

fn cyclic_components<N, E>(graph: &DiGraph<N, E>) -> Vec<Vec<NodeIndex>> {
    let mut components = kosaraju_scc(graph);
    components.retain(|members| members.len() > 1 || graph.contains_edge(members[0], members[0]));
    components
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

/// `start` is a node in the graph of the module that holds the first of `path`.
fn needs(start: NodeIndex, path: &[Declaration]) -> bool {
    let [first, rest @ ..] = path else { return false };
    let graph = first.module.graph();
    let reached: FxHashSet<NodeIndex> = Dfs::new(&graph.edges, start).iter(&graph.edges).collect();
    let leads_on = |((call, port), index): (&(DeclarationId, Port), &NodeIndex)| match (port, rest)
    {
        (Port::Output(name), [next, ..]) if *call == first.id && reached.contains(index) => {
            let output = next.module.declaration(&Address::Output(name.clone()));
            output.is_some_and(|output| needs(node(output.id), rest))
        }
        _ => false,
    };
    reached.contains(&node(first.id)) || graph.ports.iter().any(leads_on)
}
