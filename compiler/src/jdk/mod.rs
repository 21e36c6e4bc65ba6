//! What the JDK has, so that an error can tell a name that Demi leaves out from a misspelt one.
//!
//! `vm/corelib/ListJdkNames.java` writes both tables. Run it when the core library gains a member.

/// A line for each everyday package of `java.base`: its name, then its public classes.
const CLASSES: &str = include_str!("classes.txt");

/// A line for each class of the core library: its name, then what the JDK's class has besides.
const LEFT_OUT_MEMBERS: &str = include_str!("left_out_members.txt");

/// How the names of the JDK's other packages start.
const OTHER_PACKAGES: &[&str] = &[
    "java.applet",
    "java.awt",
    "java.beans",
    "java.lang.classfile",
    "java.lang.instrument",
    "java.lang.management",
    "java.net.http",
    "java.rmi",
    "java.security.",
    "java.sql",
    "java.util.logging",
    "java.util.prefs",
    "javax.",
    "jdk.",
    "sun.",
    "com.sun.",
    "org.w3c.",
    "org.xml.",
];

/// The simple names of the public classes of an everyday package.
pub fn classes_in(package: &str) -> impl Iterator<Item = &'static str> + use<> {
    row(CLASSES, package)
}

/// The everyday packages that have a class called `name`.
pub fn packages_with(name: &str) -> impl Iterator<Item = &'static str> {
    let lines = CLASSES.lines().filter(move |line| line.contains(name));
    lines.filter_map(move |line| {
        let (package, classes) = line.split_once(' ')?;
        classes.split(' ').any(|class| class == name).then_some(package)
    })
}

/// Whether `package` is one of the JDK's whose classes the table does not list.
pub fn is_unlisted_package(package: &str) -> bool {
    OTHER_PACKAGES.iter().any(|prefix| package.starts_with(prefix))
        || package.starts_with("java.") && package.ends_with(".spi")
}

/// What a class of the core library lacks. A field is its name, and a method is `name/arity`.
pub fn left_out_members(binary_name: &str) -> impl Iterator<Item = &'static str> + use<> {
    row(LEFT_OUT_MEMBERS, binary_name)
}

/// The other words on the line of `table` that starts with `key`.
fn row(table: &'static str, key: &str) -> impl Iterator<Item = &'static str> + use<> {
    let line = table.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
    line.into_iter().flat_map(|words| words.split(' '))
}
