//! From a name, as one loader sees it, to a class.

use demi_bytecode::{LAMBDA_MARK, Type};

use super::define::is_reserved;
use super::{ClassBytes, LoaderId};
use crate::class::{ClassRef, build_array_class};
use crate::{Throw, Vm};

impl Vm {
    /// The class that `ty` means to `loader`, if nothing needs loading or making.
    pub(crate) fn loaded_class(&self, loader: LoaderId, ty: Type) -> Option<ClassRef> {
        match ty.element() {
            Some(element) => match self.loaders.primitive_arrays.get(element.storage() as usize) {
                Some(&of_primitives) => of_primitives,
                None => self.loaded_class(loader, element)?.array_class.get(),
            },
            None if ty.is_class() => self.loaded_by_name(loader, ty.name()),
            None => None,
        }
    }

    /// Like [`loaded_class`](Self::loaded_class), or else the answer that `loader` is sure to give.
    /// Most questions to most loaders end here, and run no code.
    pub(super) fn class_at_hand(
        &mut self,
        loader: LoaderId,
        ty: Type,
    ) -> Result<Option<ClassRef>, Throw> {
        if let Some(class) = self.loaded_class(loader, ty) {
            return Ok(Some(class));
        }
        let delegate = self.loaders[loader]
            .delegate
            .filter(|_| ty.is_class() && lambda_name(ty.name()).is_none());
        let foregone = delegate.and_then(|delegate| self.loaded_by_name(delegate, ty.name()));
        foregone.map(|class| self.record_answer(loader, class)).transpose()
    }

    /// The class that `ty` means to `loader`. This may run the loader's code, and collect.
    pub(crate) fn resolve_class(&mut self, loader: LoaderId, ty: Type) -> Result<ClassRef, Throw> {
        if let Some(class) = self.class_at_hand(loader, ty)? {
            return Ok(class);
        }
        let found = match ty.element() {
            Some(element) if element.is_class() || element.is_array() => {
                let element = self.resolve_class(loader, element)?;
                Some(self.array_class_of(element)?)
            }
            Some(element) => {
                let class = self.make_array_class(self.loaders.library, ty, None)?;
                self.loaders.primitive_arrays[element.storage() as usize] = Some(class);
                Some(class)
            }
            None if ty.is_class() => self.load_class(loader, ty.name())?,
            None => None,
        };
        found.ok_or_else(|| {
            Throw::new("java.lang.NoClassDefFoundError", ty.name().replace('.', "/"))
        })
    }

    /// Loads the class of a binary name. None if a built-in loader has no such class.
    pub(crate) fn find_class(
        &mut self,
        loader: LoaderId,
        name: &str,
    ) -> Result<Option<ClassRef>, Throw> {
        match self.loaded_by_name(loader, name) {
            Some(class) => Ok(Some(class)),
            None => self.load_class(loader, name),
        }
    }

    /// Like [`find_class`](Self::find_class), for a name that means nothing to `loader` yet.
    fn load_class(&mut self, loader: LoaderId, name: &str) -> Result<Option<ClassRef>, Throw> {
        if let Some((host, bytes)) = self.companion(loader, name) {
            return self
                .define_class(loader, Some(name), ClassBytes::lasting(bytes), host)
                .map(Some);
        }
        if self.loaders.is_mortal(loader) {
            return self.ask_loader(loader, name).map(Some);
        }
        if let Some(bytes) = demi_corelib::class_file(name).map(ClassBytes::lasting) {
            return self
                .define_class(self.loaders.library, Some(name), bytes, "core library")
                .map(Some);
        }
        if loader == self.loaders.application { self.find_in_class_path(name) } else { Ok(None) }
    }

    fn find_in_class_path(&mut self, name: &str) -> Result<Option<ClassRef>, Throw> {
        let mut found = self.class_path.class_file(name);
        if found.is_none() {
            self.class_path.compile_source_of(name).map_err(|errors| {
                Throw::new("java.lang.NoClassDefFoundError", format!("{name}\n{errors}"))
            })?;
            found = self.class_path.class_file(name);
        }
        let Some((bytes, folder)) = found else { return Ok(None) };
        let source = match folder.and_then(|folder| std::path::absolute(folder).ok()) {
            Some(folder) => format!("file:{}", folder.join("").display()),
            None => "source code".to_owned(),
        };
        let bytes = ClassBytes::passing(&bytes);
        self.define_class(self.loaders.application, Some(name), bytes, &source).map(Some)
    }

    /// A class of the core library, by its binary name. This never collects.
    pub(crate) fn library_class(&mut self, name: &str) -> Result<ClassRef, Throw> {
        let found = self.find_class(self.loaders.library, name)?;
        Ok(found.unwrap_or_else(|| panic!("the core library lacks {name}")))
    }

    pub(crate) fn is_library(&self, class: ClassRef) -> bool {
        class.loader == self.loaders.library
    }

    /// The class of arrays of `element`. Unless that is the library's, this may collect.
    pub(crate) fn array_class_of(&mut self, element: ClassRef) -> Result<ClassRef, Throw> {
        if let Some(class) = element.array_class.get() {
            return Ok(class);
        }
        let descriptor = format!("[{}", element.ty.descriptor());
        let too_deep =
            || Throw::new("java.lang.IllegalArgumentException", "too many array dimensions");
        let class = self.make_array_class(
            element.loader,
            Type::new(&descriptor).ok_or_else(too_deep)?,
            Some(element),
        )?;
        // A finalizer may have made it too, while this one waited for memory.
        let class = element.array_class.get().unwrap_or(class);
        element.array_class.set(Some(class));
        Ok(class)
    }

    fn loaded_by_name(&self, loader: LoaderId, name: &str) -> Option<ClassRef> {
        let in_library = loader == self.loaders.application && is_reserved(name);
        self.loaders.lookup(if in_library { self.loaders.library } else { loader }, name)
    }

    /// For a lambda whose host `loader` has defined, the host's name and the lambda's class file.
    fn companion(&self, loader: LoaderId, name: &str) -> Option<(&'static str, &'static [u8])> {
        let (host, index) = lambda_name(name)?;
        let host = self.loaders.lookup(loader, host).filter(|host| host.loader == loader)?;
        Some((host.name(), host.details.companions.get(index)?))
    }

    /// Asks a program's own loader, and remembers its answer.
    fn ask_loader(&mut self, loader: LoaderId, name: &str) -> Result<ClassRef, Throw> {
        let class = self.call_load_class(loader, name)?;
        // The first answer stands: verified code relies on a name never changing its meaning.
        self.loaders.lookup(loader, name).map_or_else(|| self.record_answer(loader, class), Ok)
    }

    fn record_answer(&mut self, loader: LoaderId, class: ClassRef) -> Result<ClassRef, Throw> {
        self.check_constraint(loader, class)?;
        self.loaders[loader].dictionary.insert(class);
        Ok(class)
    }

    fn call_load_class(&mut self, loader: LoaderId, name: &str) -> Result<ClassRef, Throw> {
        let text = self.new_string(name)?;
        let arguments = [self.loaders[loader].object.into(), text.into()];
        let mirror = self.call_library("java.lang.ClassLoader", "loadForVm", &arguments)?;
        let class = mirror.get::<Option<_>>().and_then(|mirror| self.class_of_mirror(mirror));
        let missing = || Throw::new("java.lang.NoClassDefFoundError", name.replace('.', "/"));
        class.filter(|class| class.name() == name).ok_or_else(missing)
    }

    fn make_array_class(
        &mut self,
        loader: LoaderId,
        ty: Type,
        element: Option<ClassRef>,
    ) -> Result<ClassRef, Throw> {
        let object = self.library_class("java.lang.Object")?;
        let interfaces = [
            self.library_class("java.lang.Cloneable")?,
            self.library_class("java.io.Serializable")?,
        ];
        let class = self.allocate_metadata(loader, |arena| {
            build_array_class(ty, element, object, &interfaces, arena)
        })?;
        self.adopt(class)?;
        Ok(class)
    }
}

/// For a lambda's class, the name of its host and its index there.
fn lambda_name(name: &str) -> Option<(&str, usize)> {
    let (host, index) = name.split_at(name.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    Some((host.strip_suffix(LAMBDA_MARK)?, index.parse().ok()?))
}
