//! Which classes have their `assert` statements checked: `-ea`, `-da` and their longer forms.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assertions {
    /// A scope is empty for everything, `a.b...` for a package and those below, `...` for the unnamed
    /// package, or else the name of a class.
    rules: Vec<(String, bool)>,
}

impl Assertions {
    pub(super) fn set(&mut self, scope: &str, is_enabled: bool) {
        self.rules.push((scope.to_owned(), is_enabled));
    }

    /// The narrowest rule decides, and the last of equals. `class` is a binary name.
    pub fn are_enabled_for(&self, class: &str) -> bool {
        let narrowness = |scope: &str| match scope.strip_suffix("..") {
            _ if scope.is_empty() => Some(0),
            Some(".") => (!class.contains('.')).then_some(1),
            Some(package) => class.starts_with(package).then_some(package.len()),
            None => {
                let rest = class.strip_prefix(scope)?;
                (rest.is_empty() || rest.starts_with('$')).then_some(usize::MAX)
            }
        };
        let rules =
            self.rules.iter().filter_map(|(scope, is_on)| Some((narrowness(scope)?, *is_on)));
        rules.max_by_key(|&(narrowness, _)| narrowness).is_some_and(|(_, is_on)| is_on)
    }
}
