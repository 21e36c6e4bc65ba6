//! Puts a path from a root into words, a line for each reference.
//!
//! ```text
//! static field Main.listeners -> java.util.ArrayList
//!   field elements -> java.lang.Object[]
//!   element [0] -> Plugin
//!   its class -> class Plugin
//!   field loader -> Main$PluginLoader
//! ```

use demi_bytecode::{Body, Register, Storage};
use demi_heap::{Element, REFERENT_OFFSET, Ref};

use super::reach::{Edge, Follow, Reach, Root};
use crate::Vm;
use crate::class::{ClassRef, Field, MethodRef};
use crate::interpreter::{Frame, Site, Slot};

/// Of a longer path, only this many lines are kept at each end.
const LINES_AT_EACH_END: usize = 20;

impl Vm {
    /// `demi.Heap.whyAlive`.
    pub(crate) fn why_alive(&self, reference: Ref) -> String {
        let Some(referent) = self.heap.reference_field(reference, REFERENT_OFFSET) else {
            return "not alive: the reference has been cleared".into();
        };
        let path_by = |follow| {
            let reach = Reach::new(self, follow);
            let node = reach.objects().position(|object| object == referent)?;
            Some(self.describe_path(&reach, node, follow).join("\n  "))
        };
        path_by(Follow::Strong)
            .or_else(|| Some(format!("only softly reachable: {}", path_by(Follow::Soft)?)))
            .unwrap_or_else(|| "not strongly reachable: a collection may free it".into())
    }

    pub(super) fn describe_path(&self, reach: &Reach, node: usize, follow: Follow) -> Vec<String> {
        let (root, objects) = reach.trail(node);
        let mut lines = Folded::default();
        lines.push(format!("{} -> {}", name_root(root), self.name_object(objects[0])));
        // An array of statics is no object of the program's, so it gets no line of its own.
        let mut statics_of = None;
        for (&from, &to) in objects.iter().zip(&objects[1..]) {
            let link = match (self.edge_between(from, to, follow), statics_of) {
                (Edge::At(offset), Some(class)) => name_static(class, offset),
                (Edge::At(offset), None) => name_field(self.class_of(from), offset),
                (Edge::Class, _) => "its class".into(),
            };
            statics_of = self.mirrored_class(from).filter(|class| class.statics.get() == Some(to));
            if statics_of.is_none() {
                lines.push(format!("{link} -> {}", self.name_object(to)));
            }
        }
        lines.finish()
    }

    /// The class that `object` stands for, if it is a `Class`.
    pub(super) fn mirrored_class(&self, object: Ref) -> Option<ClassRef> {
        (self.class_of(object) == self.known.class).then(|| self.class_of_mirror(object))?
    }

    fn name_object(&self, object: Ref) -> String {
        match self.mirrored_class(object) {
            Some(class) => format!("class {}", class.ty),
            None => self.class_of(object).ty.to_string(),
        }
    }

    fn edge_between(&self, from: Ref, to: Ref, follow: Follow) -> Edge {
        let mut found = None;
        self.for_each_edge(from, follow, |edge, it| found = found.or((it == to).then_some(edge)));
        found.expect("the walk came this way")
    }
}

fn name_field(class: ClassRef, offset: usize) -> String {
    let mut fields = class.ancestry().flat_map(|class| class.fields);
    let element = Element::Reference;
    match fields.find(|field| !field.is_static() && is_reference_at(field, offset)) {
        Some(field) => format!("field {}", field.name),
        None => format!("element [{}]", (offset - element.first_offset()) / element.size()),
    }
}

fn name_static(class: ClassRef, offset: usize) -> String {
    match class.fields.iter().find(|field| field.is_static() && is_reference_at(field, offset)) {
        Some(field) => format!("static field {}.{}", class.name(), field.name),
        None => format!("a literal in {}", class.name()),
    }
}

fn is_reference_at(field: &Field, offset: usize) -> bool {
    field.offset as usize == offset && field.ty.storage() == Storage::Reference
}

fn name_root(root: Root) -> String {
    match root {
        Root::Static { class, offset } => name_static(class, offset),
        Root::BuiltInClass => "a built-in loader".into(),
        Root::Slot { frame, slot, .. } => name_slot(frame, slot),
        Root::Running { method, .. } => format!("the running method {}", name_method(method, None)),
        Root::KeptLoader => "-Xnoclassgc".into(),
        Root::Runtime => "the VM".into(),
    }
}

/// The registers of an inlined method follow those of its caller in the same frame.
fn name_slot(frame: Frame, Slot(mut slot): Slot) -> String {
    let methods: Vec<_> = frame.methods().collect();
    let mut place = String::new();
    for &(method, site) in methods.iter().rev() {
        place = name_method(method, site);
        let (Some(site), Ok(body)) = (site, Body::decode(method.body)) else {
            return format!("an argument of {place}");
        };
        if let Some(local) = body.local_at(Register(slot), site.pc) {
            return format!("local {} in {place}", local.name);
        }
        let Some(further) = slot.checked_sub(body.registers) else { break };
        slot = further;
    }
    format!("a temporary in {place}")
}

/// As in a stack trace.
fn name_method(method: MethodRef, site: Option<&Site>) -> String {
    let class = method.class();
    let line = site.map(|site| format!("({}:{})", class.details.source_file, site.line));
    format!("{}.{}{}", class.name(), method.name, line.unwrap_or_default())
}

/// Lines in which repeats are counted, so that a linked list of any length takes one.
#[derive(Default)]
struct Folded {
    lines: Vec<(String, usize)>,
    left_out: usize,
}

impl Folded {
    fn push(&mut self, line: String) {
        match self.lines.last_mut() {
            Some((last, times)) if *last == line => *times += 1,
            _ => self.lines.push((line, 1)),
        }
        if self.lines.len() > 2 * LINES_AT_EACH_END {
            self.left_out += self.lines.remove(LINES_AT_EACH_END).1;
        }
    }

    fn finish(self) -> Vec<String> {
        let show = |(line, times)| if times > 1 { format!("{line} ({times} times)") } else { line };
        let mut lines: Vec<String> = self.lines.into_iter().map(show).collect();
        if self.left_out > 0 {
            lines.insert(LINES_AT_EACH_END, format!("... {} more references", self.left_out));
        }
        lines
    }
}
