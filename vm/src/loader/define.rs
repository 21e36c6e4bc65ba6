//! Turns the bytes of a class file into a class of one loader.

use demi_bytecode::{ClassFile, Flags, FormatError, Type};

use super::LoaderId;
use crate::class::{Blueprint, ClassRef, Override};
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
        bytes: &[u8],
        source: &str,
    ) -> Result<ClassRef, Throw> {
        let is_trusted = loader == self.loaders.library;
        expected.filter(|_| !is_trusted).map_or(Ok(()), check_name)?;
        let file = ClassFile::decode(bytes).map_err(|error| match error {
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
        if !is_trusted {
            check_format(&file)?;
        }
        self.check_undefined(loader, name)?;

        let supertypes = self.load_supertypes(loader, &file)?;
        let (superclass, interfaces) =
            supertypes.split_first().map_or((None, &[][..]), |(&first, rest)| (Some(first), rest));
        let blueprint = Blueprint { file: &file, superclass, interfaces };
        let (class, overrides) = self.allocate_metadata(loader, |arena| blueprint.build(arena))?;
        self.adopt(class)?;

        // Loaders and finalizers have had their turn; from here on, no other code runs.
        self.check_undefined(loader, name)?;
        overrides.into_iter().try_for_each(|each| self.check_override(each))?;
        self.check_constraint(loader, class)?;
        self.loaders.insert(loader, class);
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

    /// The superclass, and then the interfaces.
    fn load_supertypes(
        &mut self,
        loader: LoaderId,
        file: &ClassFile,
    ) -> Result<Vec<ClassRef>, Throw> {
        let name = file.ty.name();
        if self
            .loaders
            .underway
            .iter()
            .any(|(other, underway)| *other == loader && underway == name)
        {
            return Err(Throw::new("java.lang.ClassCircularityError", name.replace('.', "/")));
        }
        self.loaders.underway.push((loader, name.to_owned()));
        let named = file.superclass.iter().chain(&file.interfaces);
        let load = |vm: &mut Self| {
            named.map(|&ty| vm.resolve_class(loader, ty)).collect::<Result<Vec<_>, _>>()
        };
        // The library is shallow, and `StackOverflowError` itself must load at any depth.
        let loaded = if loader == self.loaders.library { load(self) } else { self.nested(load) };
        self.loaders.underway.pop();

        let supertypes = loaded?;
        for (position, &supertype) in supertypes.iter().enumerate() {
            check_supertype(loader, file.ty, supertype, position > 0)?;
        }
        Ok(supertypes)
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
    match name.rsplit_once('.').filter(|_| is_reserved(name)) {
        Some((package, _)) => Err(Throw::new(
            "java.lang.SecurityException",
            format!("Prohibited package name: {package}"),
        )),
        None => Ok(()),
    }
}

/// The rules that the rest of the VM relies on, and that decoding alone does not ensure.
fn check_format(file: &ClassFile) -> Result<(), Throw> {
    check_name(file.ty.name())?;
    let is_interface = file.flags.contains(Flags::INTERFACE);
    let has_instance_fields =
        || file.fields.iter().any(|field| !field.flags.contains(Flags::STATIC));
    let mut named = std::iter::once(&file.ty).chain(&file.superclass).chain(&file.interfaces);
    let mut signatures: Vec<_> =
        file.methods.iter().map(|method| (method.name, method.ty)).collect();
    signatures.sort_unstable();

    let problem = match file.superclass {
        None => "it has no superclass",
        _ if !named.all(|ty| ty.is_class()) => "it names an array or a primitive as a class",
        Some(superclass) if is_interface && superclass != Type::OBJECT => {
            "an interface extends a class"
        }
        _ if is_interface && has_instance_fields() => "an interface has instance fields",
        _ if file.fields.len() > MOST_FIELDS => "it has too many fields",
        _ if signatures.windows(2).any(|pair| pair[0] == pair[1]) => "it declares a method twice",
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
