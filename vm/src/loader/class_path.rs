//! Where the application loader finds classes and resources.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fs;
use std::path::{Component, Path, PathBuf};

use demi_compiler::{CompiledClass, Errors, Source};
use hashbrown::HashMap;

/// Classes in memory, and then folders of files.
#[derive(Clone, Debug, Default)]
pub struct ClassPath {
    classes: RefCell<HashMap<String, Vec<u8>>>,
    folders: Vec<PathBuf>,
    source_root: Option<(PathBuf, demi_compiler::Options)>,
}

impl ClassPath {
    pub fn new(classes: Vec<CompiledClass>, folders: Vec<PathBuf>) -> Self {
        let class_path = Self { folders, ..Self::default() };
        class_path.add(classes);
        class_path
    }

    /// As under `java Main.java`, files under `root` are resources, and a source there is compiled
    /// when the program asks for its class by name.
    #[must_use]
    pub fn with_source_root(self, root: PathBuf, options: demi_compiler::Options) -> Self {
        Self { source_root: Some((root, options)), ..self }
    }

    /// The class file of a binary name, and the folder that it came from, if any.
    pub fn class_file(&self, name: &str) -> Option<(Vec<u8>, Option<&Path>)> {
        if let Some(bytes) = self.classes.borrow().get(name) {
            return Some((bytes.clone(), None));
        }
        let path = file_of(name, "class")?;
        self.folders.iter().find_map(|folder| Some((read(folder, &path)?, Some(folder.as_path()))))
    }

    /// Compiles the source that would declare the class `name`, if there is one.
    pub fn compile_source_of(&self, name: &str) -> Result<(), Errors> {
        let Some((root, options)) = &self.source_root else { return Ok(()) };
        let outermost = name.split_once('$').map_or(name, |(outermost, _)| outermost);
        let path =
            file_of(outermost, "java").filter(|_| !self.classes.borrow().contains_key(outermost));
        if let Some(source) =
            path.and_then(|path| Some(Source::new(root.join(&path), read(root, &path)?)))
        {
            self.add(demi_compiler::compile(&[source], self, *options)?.classes);
        }
        Ok(())
    }

    /// A resource such as `shop/Cart$Item.class` or `data/prices.txt`.
    pub fn resource(&self, path: &str) -> Option<Vec<u8>> {
        let name = path.strip_suffix(".class").map(|name| name.replace('/', "."));
        let mut folders = self.source_root.iter().map(|(root, _)| root).chain(&self.folders);
        name.and_then(|name| Some(self.class_file(&name)?.0))
            .or_else(|| folders.find_map(|folder| read(folder, path)))
    }

    /// A name keeps the class that it first had.
    fn add(&self, classes: Vec<CompiledClass>) {
        for CompiledClass { name, bytes } in classes {
            self.classes.borrow_mut().entry(name).or_insert(bytes);
        }
    }
}

/// Lets new code be compiled against the core library and the program.
impl demi_compiler::ClassPath for ClassPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        let in_program = || Some(self.class_file(name)?.0.into());
        demi_corelib::class_file(name).map(Cow::from).or_else(in_program)
    }
}

fn file_of(class: &str, extension: &str) -> Option<String> {
    (!class.contains('/')).then(|| format!("{}.{extension}", class.replace('.', "/")))
}

fn read(folder: &Path, path: &str) -> Option<Vec<u8>> {
    // Joining a root or `..` would lead out of the folder.
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    Path::new(path).components().all(is_inside).then(|| fs::read(folder.join(path)).ok())?
}
