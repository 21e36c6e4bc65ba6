//! Where the application loader finds classes and resources.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path, PathBuf};

use demi_compiler::CompiledClass;
use hashbrown::HashMap;

/// Classes in memory, and then folders of files.
#[derive(Clone, Debug, Default)]
pub struct ClassPath {
    classes: HashMap<String, Vec<u8>>,
    folders: Vec<PathBuf>,
}

impl ClassPath {
    pub fn new(classes: Vec<CompiledClass>, folders: Vec<PathBuf>) -> Self {
        Self {
            classes: classes.into_iter().map(|class| (class.name, class.bytes)).collect(),
            folders,
        }
    }

    /// The class file of a binary name, and the folder that it came from, if any.
    pub fn class_file(&self, name: &str) -> Option<(Cow<'_, [u8]>, Option<&Path>)> {
        match self.classes.get(name) {
            Some(bytes) => Some((bytes.into(), None)),
            None if name.contains('/') => None,
            None => self
                .read(&(name.replace('.', "/") + ".class"))
                .map(|(bytes, folder)| (bytes.into(), Some(folder))),
        }
    }

    /// A resource such as `shop/Cart$Item.class` or `data/prices.txt`.
    pub fn resource(&self, path: &str) -> Option<Cow<'_, [u8]>> {
        let class =
            path.strip_suffix(".class").and_then(|name| self.classes.get(&name.replace('/', ".")));
        class.map(Cow::from).or_else(|| self.read(path).map(|(bytes, _)| bytes.into()))
    }

    fn read(&self, path: &str) -> Option<(Vec<u8>, &Path)> {
        // Joining a root or `..` would lead out of the folder.
        let stays_inside = Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let folders = self.folders.iter().filter(|_| stays_inside);
        folders
            .into_iter()
            .find_map(|folder| Some((fs::read(folder.join(path)).ok()?, folder.as_path())))
    }
}

/// Lets new code be compiled against the core library and the program.
impl demi_compiler::ClassPath for ClassPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        demi_corelib::class_file(name).map(Cow::from).or_else(|| Some(self.class_file(name)?.0))
    }
}
