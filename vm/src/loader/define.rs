//! Turns the bytes of a class file into a class of one loader.

use demi_bytecode::{ClassFile, Flags, FormatError, Method, Type};
use smallvec::SmallVec;

use super::{ClassBytes, LoaderId};
use crate::class::{Blueprint, ClassRef, Override, Table};
use crate::event::Event;
use crate::{Throw, Vm};

/// The most fields that one class may declare, as on the JVM.
const MOST_FIELDS: usize = 65_535;
/// The most superclasses that a class may have. Its tables grow with their number.
const DEEPEST_HIERARCHY: usize = 1_000;

impl Vm {
    /// Defines a class, which must be called `expected` if that is given. `source` is for the log.
    pub(crate) fn define_class(
        &mut self,
        loader: LoaderId,
        expected: Option<&str>,
        bytes: ClassBytes,
        source: &str,
    ) -> Result<ClassRef, Throw> {
        let mut file = ClassFile::decode(bytes.original()).map_err(|error| match error {
            FormatError::UnsupportedVersion(_) => {
                Throw::new("java.lang.UnsupportedClassVersionError", error.to_string())
            }
            _ => Throw::class_format(error.to_string()),
        })?;
        let name = file.ty.name();
        if let Some(expected) = expected.filter(|&expected| expected != name) {
            let message =
                format!("{} (wrong name: {})", expected.replace('.', "/"), name.replace('.', "/"));
            return Err(Throw::new("java.lang.NoClassDefFoundError", message));
        }
        file.methods.sort_unstable_by_key(|method| (method.name, method.ty));
        if loader != self.loaders.library {
            check_format(&file)?;
        }
        self.check_undefined(loader, name)?;

        let mut supertypes = SmallVec::<[ClassRef; 8]>::new();
        for &ty in file.superclass.iter().chain(&file.interfaces) {
            supertypes.push(self.load_supertype(loader, name, ty)?);
        }
        for (position, &supertype) in supertypes.iter().enumerate() {
            check_supertype(loader, file.ty, supertype, position > 0)?;
        }
        let (superclass, interfaces) =
            supertypes.split_first().map_or((None, &[][..]), |(&first, rest)| (Some(first), rest));
        let blueprint = Blueprint { file: &file, bytes, superclass, interfaces };
        let mut table = Table::default();
        let class = self.allocate_metadata(loader, |arena| blueprint.build(&mut table, arena))?;
        self.adopt(class)?;

        // Loaders and finalizers have had their turn; from here on, no other code runs.
        self.check_undefined(loader, name)?;
        table.overrides.iter().try_for_each(|&each| self.check_override(each))?;
        self.check_constraint(loader, class)?;
        self.loaders[loader].dictionary.insert(class);
        self.loaders[loader].classes_defined += 1;
        self.loaders.classes_loaded += 1;
        self.report(&Event::ClassLoaded { name, source });
        Ok(class)
    }

    fn check_undefined(&mut self, loader: LoaderId, name: &str) -> Result<(), Throw> {
        if self.loaders.lookup(loader, name).is_none() {
            return Ok(());
        }
        let loader_name = self.describe_loader(loader);
        let message = format!(
            "loader {loader_name} attempted duplicate class definition for {name}. ({name} is in unnamed module of loader {loader_name})"
        );
        Err(Throw::new("java.lang.LinkageError", message))
    }

    /// What `ty` means to `loader`, which is defining the subtype `name`.
    fn load_supertype(
        &mut self,
        loader: LoaderId,
        name: &str,
        ty: Type,
    ) -> Result<ClassRef, Throw> {
        // The library is shallow and has no cycles, and `StackOverflowError` must load at any depth.
        if loader == self.loaders.library {
            return self.resolve_class(loader, ty);
        }
        if let Some(class) = self.class_at_hand(loader, ty)? {
            return Ok(class);
        }
        if self.loaders.underway.iter().any(|(other, it)| *other == loader && it == name) {
            return Err(Throw::new("java.lang.ClassCircularityError", name.replace('.', "/")));
        }
        self.loaders.underway.push((loader, name.to_owned()));
        let loaded = self.nested(|vm| vm.resolve_class(loader, ty));
        self.loaders.underway.pop();
        loaded
    }

    fn check_override(&mut self, Override { method, overridden }: Override) -> Result<(), Throw> {
        if overridden.flags.contains(Flags::FINAL) {
            return Err(Throw::incompatible(format!(
                "{method} overrides final method {overridden}"
            )));
        }
        self.constrain_method(method.class().loader, overridden)
    }
}

/// Whether only the library may define a class of this name, which then means the same to everyone.
pub(super) fn is_reserved(name: &str) -> bool {
    name.starts_with("java.")
        || (name.starts_with("demi.") && demi_corelib::class_file(name).is_some())
}

fn check_name(name: &str) -> Result<(), Throw> {
    match is_reserved(name).then(|| name.rsplit_once('.')).flatten() {
        Some((package, _)) => Err(Throw::new(
            "java.lang.SecurityException",
            format!("Prohibited package name: {package}"),
        )),
        None => Ok(()),
    }
}

/// The rules that the rest of the VM relies on, and that decoding alone does not ensure. The
/// methods must be sorted.
fn check_format(file: &ClassFile) -> Result<(), Throw> {
    check_name(file.ty.name())?;
    let is_interface = file.flags.contains(Flags::INTERFACE);
    let has_instance_fields =
        || file.fields.iter().any(|field| !field.flags.contains(Flags::STATIC));
    let mut named = std::iter::once(&file.ty).chain(&file.superclass).chain(&file.interfaces);
    let is_repeat = |[one, next]: &[Method; 2]| (one.name, one.ty) == (next.name, next.ty);

    let problem = match file.superclass {
        None => "it has no superclass",
        _ if !named.all(|ty| ty.is_class()) => "it names an array or a primitive as a class",
        Some(superclass) if is_interface && superclass != Type::OBJECT => {
            "an interface extends a class"
        }
        _ if is_interface && has_instance_fields() => "an interface has instance fields",
        _ if file.fields.len() > MOST_FIELDS => "it has too many fields",
        _ if file.methods.array_windows().any(is_repeat) => "it declares a method twice",
        _ => return Ok(()),
    };
    Err(Throw::class_format(format!("{}: {problem}", file.ty)))
}

fn check_supertype(
    loader: LoaderId,
    ty: Type,
    supertype: ClassRef,
    is_implemented: bool,
) -> Result<(), Throw> {
    let other = supertype.name();
    if !supertype.is_accessible_from(loader, ty) {
        let role = if is_implemented { "superinterface" } else { "superclass" };
        return Err(Throw::illegal_access(format!("class {ty} cannot access its {role} {other}")));
    }
    let problem = match (is_implemented, supertype.is_interface()) {
        (true, false) => format!("cannot implement {other}, because it is not an interface"),
        (false, true) => format!("has interface {other} as super class"),
        (false, false) if supertype.flags.contains(Flags::FINAL) => {
            format!("cannot inherit from final class {other}")
        }
        _ if supertype.ancestry().nth(DEEPEST_HIERARCHY).is_some() => {
            format!("has more than {DEEPEST_HIERARCHY} superclasses")
        }
        _ => return Ok(()),
    };
    Err(Throw::incompatible(format!("class {ty} {problem}")))
}
