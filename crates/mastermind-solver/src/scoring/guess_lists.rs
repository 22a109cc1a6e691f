//! A cache of the lists of guesses worth trying. Positions whose colors fall into the same classes
//! share one list, which is laid out for the sieve only once while there is room to keep it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mastermind_core::Rules;
use rustc_hash::FxHashMap;

use super::color_classes::ColorClasses;
use crate::sieve::Guesses;

/// A list of guesses for each value of [`ColorClasses`], made when it is first asked for.
pub struct GuessLists {
    rules: Rules,
    most_bytes: usize,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// Each list, with the value that `uses` had when it was last asked for.
    lists: FxHashMap<ColorClasses, (Arc<Guesses>, u64)>,
    uses: u64,
}

impl GuessLists {
    /// A cache that holds no more than `most_bytes`.
    pub fn new(rules: Rules, most_bytes: usize) -> Self {
        Self { rules, most_bytes, kept: Mutex::default() }
    }

    pub fn get(&self, classes: ColorClasses) -> Arc<Guesses> {
        let classes = classes.without_lone_colors();
        if let Some(list) = self.kept().find(classes) {
            return list;
        }
        // The lock is not held meanwhile, so that the other threads can go on.
        let list = Arc::new(Guesses::new(self.rules, classes.codes(self.rules)));
        self.kept().keep(classes, Arc::clone(&list), self.most_bytes);
        list
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kept {
    fn find(&mut self, classes: ColorClasses) -> Option<Arc<Guesses>> {
        self.uses += 1;
        let (list, last_use) = self.lists.get_mut(&classes)?;
        *last_use = self.uses;
        Some(Arc::clone(list))
    }

    /// Adds a list, and forgets those that have gone unused longest until the rest fit.
    fn keep(&mut self, classes: ColorClasses, list: Arc<Guesses>, most_bytes: usize) {
        self.lists.insert(classes, (list, self.uses));
        while self.bytes() > most_bytes
            && let Some((&stalest, _)) = self.lists.iter().min_by_key(|(_, (_, used))| used)
        {
            self.lists.remove(&stalest);
        }
    }

    fn bytes(&self) -> usize {
        self.lists.values().map(|(list, _)| list.bytes()).sum()
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Move;

    use super::*;
    use crate::packed::Code;

    /// The classes in which the colors of `played` are plain, and all others fresh.
    fn after(played: &str) -> ColorClasses {
        let (rules, played) = (Rules::default(), played.parse::<Move>().unwrap());
        ColorClasses::new(rules, &[played.into()], &Code::all_secrets(rules, 0..4))
    }

    #[test]
    fn a_lone_fresh_color_needs_no_list_of_its_own() {
        let lists = GuessLists::new(Rules::default(), usize::MAX);
        assert!(Arc::ptr_eq(&lists.get(after("RWGBY")), &lists.get(after("WGBYK"))));
        assert!(!Arc::ptr_eq(&lists.get(after("RWGB")), &lists.get(after("GBYK"))));
    }

    #[test]
    fn a_full_cache_forgets_the_list_that_has_gone_unused_longest() {
        let [first, second, third] = ["RW", "GB", "YK"].map(after);
        let size = GuessLists::new(Rules::default(), 0).get(first).bytes();
        let lists = GuessLists::new(Rules::default(), 2 * size);
        for classes in [first, second, first, third] {
            lists.get(classes);
        }
        let is_kept = |classes| lists.kept().lists.contains_key(&classes);
        assert_eq!([first, second, third].map(is_kept), [true, false, true]);
    }
}
