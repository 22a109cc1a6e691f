//! The search against itself with each pruning switched off, on sets that are too large for a
//! search without any pruning.

use mastermind_core::{Move, Peg, Rules};

use super::bound::{Cost, IMPOSSIBLE};
use super::lower_bounds::LowerBounds;
use super::node::{FULL_WIDTH, Node, SMALL};
use super::search::Search;
use crate::packed::{Code, Partition, Reply, Runs, Sizes};
use crate::request::{Budget, Control, Meter, Pruning, Request, Threads};
use crate::scoring::{ColorClasses, Symmetry};

/// The secrets that one response to an opening leaves, and the guesses allowed in all.
#[derive(Debug)]
struct Position {
    rules: Rules,
    opening: Code,
    secrets: Vec<Code>,
    max_guesses: Option<usize>,
}

impl Position {
    fn search(&self) -> Search {
        let (budget, control) = (Budget::default(), Control::default());
        Search::new(
            Request { rules: self.rules, budget, control },
            self.max_guesses,
            Threads::Current,
        )
    }

    /// Whether it fits the cap, and the nodes that a fresh search takes to find out.
    fn fits(&self) -> (bool, u64) {
        let (search, meter) = (self.search(), Meter::new(Control::default()));
        let most_parts = search.lower_bounds.most_parts();
        let node = Node::new(self.rules, &[self.opening], &self.secrets, FULL_WIDTH, most_parts);
        (search.fits(&node, most_parts, meter.steps()).unwrap(), search.nodes())
    }

    /// The cost within `width`, and the nodes that a fresh search takes to find it.
    fn solve(&self, width: usize) -> (Cost, u64) {
        let (rules, control, search) = (self.rules, Control::default(), self.search());
        let most_parts = search.lower_bounds.most_parts();
        let node = Node::new(rules, &[self.opening], &self.secrets, width, most_parts);
        let meter = Meter::new(control);
        let known = search.glance(&node, meter.steps()).unwrap();
        let bound = search.solve(&node, known, IMPOSSIBLE, meter.steps()).unwrap();
        (bound.lower().min(IMPOSSIBLE), search.nodes())
    }
}

/// Each large set of up to 320 secrets that these openings leave. They are compared one by one,
/// because a wrong cost of one set seldom shows in the total of a game.
fn positions() -> Vec<Position> {
    let size = |pegs, colors| Rules::new(pegs, colors).unwrap();
    let games = [
        (size(3, 9), "RWG", None),
        (size(4, 6), "RRWG", None),
        (size(4, 6), "RRWW", Some(5)),
        (size(4, 7), "RWGB", None),
        (size(4, 7).consistent_only(), "RRWG", None),
        (size(4, 8).without_repeats().unwrap(), "RWGB", None),
        (size(5, 4), "RRWWG", None),
        (size(4, 6).with_distinct_secret().unwrap(), "RRWG", None),
        (size(4, 5).with_never_first(Peg::Yellow).unwrap(), "RRWW", None),
        (size(4, 5).with_never_first(Peg::White).unwrap(), "RWGB", None),
        (size(4, 6).with_never_first(Peg::Red).unwrap().consistent_only(), "WRRG", None),
        (
            size(4, 7).without_repeats().unwrap().with_never_first(Peg::Orange).unwrap(),
            "RWGB",
            None,
        ),
    ];
    let mut positions = Vec::new();
    for (rules, opening, max_guesses) in games {
        let opening = opening.parse::<Move>().unwrap().into();
        let mut secrets = Code::all_secrets(rules, 0..rules.pegs());
        Code::sort_by_mix(&mut secrets);
        for part in Partition::new(rules, opening, &secrets).parts() {
            if (SMALL + 1..=320).contains(&part.len()) {
                positions.push(Position { rules, opening, secrets: part.to_vec(), max_guesses });
            }
        }
    }
    positions
}

/// Asserts that each position costs the same with all prunings and without any one group of them.
/// Returns how many nodes each group saves in all.
fn assert_same_costs(groups: &[&'static [Pruning]], width: usize) -> Vec<i64> {
    let mut saved = vec![0; groups.len()];
    for position in positions() {
        let (cost, nodes) = position.solve(width);
        for (prunings, saved) in groups.iter().zip(&mut saved) {
            let (plain_cost, plain_nodes) = Pruning::without(prunings, || position.solve(width));
            let (size, rules) = (position.secrets.len(), position.rules);
            assert_eq!(cost, plain_cost, "{prunings:?} on {size} secrets of {rules:?}");
            *saved += plain_nodes as i64 - nodes as i64;
        }
    }
    saved
}

#[test]
fn each_pruning_saves_nodes_and_changes_no_cost() {
    let each: [&[Pruning]; _] = [
        &[Pruning::Table],
        &[Pruning::Relabeling],
        &[Pruning::Symmetry],
        // The symmetry of places is built on the classes of colors.
        &[Pruning::Symmetry, Pruning::ColorClasses],
        &[Pruning::PerfectGuess],
        &[Pruning::MostParts],
        &[Pruning::BestSplit],
        &[Pruning::Mixes],
        &[Pruning::Portions],
    ];
    for (prunings, saved) in each.iter().zip(assert_same_costs(&each, FULL_WIDTH)) {
        assert!(saved > 0, "{prunings:?} saved nothing");
    }
    // These make the nodes quicker, and need not make them fewer.
    assert_same_costs(
        &[&[Pruning::Demand], &[Pruning::Inherited], &[Pruning::Ceilings]],
        FULL_WIDTH,
    );
}

#[test]
fn no_guess_has_a_lower_bound_below_that_of_its_mix() {
    let mut reached = 0;
    for Position { rules, secrets, .. } in positions() {
        let (bounds, size) = (LowerBounds::new(rules), secrets.len());
        let runs = Runs::new(rules.pegs(), &secrets);
        for guess in Code::all_secrets(rules.with_any_secret(), 0..rules.pegs()) {
            for ceilings in [[7; _], runs.ceilings_after(guess, bounds.most_parts())] {
                let of_guess = bounds.of_guess(size, &Sizes::of(rules, guess, &secrets), &ceilings);
                let of_mix = bounds.of_mix(size, &runs.by_chits(guess), &ceilings);
                assert!(of_mix <= of_guess, "{} in {rules:?}", guess.to_move());
                reached += usize::from(of_mix == of_guess);
            }
        }
    }
    assert!(reached > 0);
}

#[test]
fn the_lower_bounds_change_no_cost_within_a_width() {
    let bounds = &[Pruning::MostParts, Pruning::Demand, Pruning::Mixes, Pruning::Portions];
    for width in [7, 40] {
        assert!(assert_same_costs(&[bounds], width)[0] > 0);
    }
}

#[test]
fn the_bound_that_refutes_a_guess_is_never_above_its_cost() {
    let (rules, control) = (Rules::default(), Control::default());
    let request = Request { rules, budget: Budget::default(), control };
    let costs = [("RRRR", 6318), ("RRRW", 5791), ("RRWW", 5702), ("RRWG", 5625), ("RWGB", 5673)];
    for (opening, cost) in costs {
        for limit in [cost - 100, cost - 10, cost - 1, cost, cost + 1] {
            let search = Search::new(request, None, Threads::Current);
            let (most_parts, meter) = (search.lower_bounds.most_parts(), Meter::new(control));
            let game =
                Node::new(rules, &[], &Code::all_secrets(rules, 0..4), FULL_WIDTH, most_parts);
            let guess = game.labels.apply(opening.parse::<Move>().unwrap().into());
            let bound = search.try_guess(&game, most_parts, guess, limit, meter.steps()).unwrap();
            assert!((limit.min(cost)..=cost).contains(&bound), "{bound} for {opening} at {limit}");
        }
    }
}

#[test]
fn a_set_fits_a_cap_just_if_it_has_a_cost_under_it() {
    let mut answers = [0; 2];
    for (position, cap) in positions().iter().flat_map(|it| [4, 5].map(|cap| (it, cap))) {
        let capped =
            Position { secrets: position.secrets.clone(), max_guesses: Some(cap), ..*position };
        let fits = capped.solve(FULL_WIDTH).0 < IMPOSSIBLE;
        assert_eq!(capped.fits().0, fits, "{} secrets of {:?}", capped.secrets.len(), capped.rules);
        answers[usize::from(fits)] += 1;
    }
    assert!(answers.iter().all(|&count| count >= 20), "{answers:?}");
}

#[test]
fn the_core_of_a_set_changes_the_search_but_no_answer() {
    let (mut answers, mut saved) = ([0; 2], 0);
    for (size, opening) in [(4, "RRWG"), (4, "RWGB"), (5, "RRWGB"), (5, "RRRRW")] {
        let rules = Rules::new(size, size).unwrap();
        let (opening, all) =
            (opening.parse::<Move>().unwrap().into(), Code::all_secrets(rules, 0..size));
        for part in Partition::new(rules, opening, &all).parts() {
            let position =
                Position { rules, opening, secrets: part.to_vec(), max_guesses: Some(5) };
            let (fits, nodes) = position.fits();
            let (plainly, plain_nodes) = Pruning::without(&[Pruning::Core], || position.fits());
            assert_eq!(fits, plainly, "{} secrets of {rules:?}", part.len());
            answers[usize::from(fits)] += 1;
            saved += plain_nodes as i64 - nodes as i64;
        }
    }
    assert!(answers[0] > 0 && answers[1] > 0 && saved != 0, "{answers:?}, {saved}");
}

#[test]
fn a_search_that_has_lost_the_slight_parts_of_a_guess_leaves_the_others_alone() {
    let (rules, control) = (Rules::new(5, 6).unwrap(), Control::default());
    let request = Request { rules, budget: Budget::default(), control };
    let [first, resumed] = [(); 2].map(|()| Search::new(request, None, Threads::Current));
    let most_parts = first.lower_bounds.most_parts();
    let game = Node::new(rules, &[], &Code::all_secrets(rules, 0..5), FULL_WIDTH, most_parts);
    let (opening, limit) = ("RRRWW".parse::<Move>().unwrap().into(), 36721);
    let refute = |search: &Search| {
        let cost = search.try_guess(&game, most_parts, opening, limit, Meter::new(control).steps());
        // A search of width 16 finds a strategy of this total.
        assert!((limit..=37246).contains(&cost.unwrap()));
    };
    refute(&first);
    // This stands for a checkpoint that has room only for the larger parts.
    let larger =
        Partition::new(rules, opening, &game.secrets).parts().filter(|it| it.len() > 300).count();
    let kept = first.table.costliest(larger);
    resumed.table.learn(&kept).unwrap();
    refute(&resumed);
    assert_eq!(resumed.table.costliest(larger), kept);
}

#[test]
fn some_position_is_large_enough_for_a_list_of_guesses_of_its_own() {
    assert!(positions().iter().any(|Position { rules, opening, secrets, .. }| {
        let classes = ColorClasses::new(*rules, &[*opening], secrets);
        let symmetry = Symmetry::worth_a_list(*rules, &[*opening], classes, secrets.len());
        symmetry.is_some() && !rules.requires_consistency()
    }));
}

#[test]
fn the_demand_drops_only_guesses_that_cannot_stay_below_the_limit() {
    let (mut too_few_parts, mut too_large_a_part) = (0, 0);
    for position in positions() {
        let (cost, _) = position.solve(FULL_WIDTH);
        let Position { rules, secrets, .. } = position;
        let (bounds, size) = (LowerBounds::new(rules), secrets.len());
        let to_be_best = bounds.demand(size, size, cost + 1);
        for guess in Code::all_secrets(rules.with_any_secret(), 0..rules.pegs()) {
            let sizes = Sizes::of(rules, guess, &secrets);
            let parts = sizes.all().iter().filter(|&&size| size > 0).count();
            let (parts, largest) = (parts + usize::from(sizes.can_win()), sizes.largest() as usize);
            let lower_bound = bounds.of_guess(size, &sizes, &[bounds.most_parts() as u8; _]);

            let within_reach = bounds.demand(size, size, lower_bound + 1);
            assert!(parts >= within_reach.parts);
            assert!(largest <= within_reach.largest || largest == size);

            too_few_parts += usize::from(parts < to_be_best.parts);
            too_large_a_part += usize::from(largest > to_be_best.largest && largest < size);
        }
    }
    assert!(too_few_parts > 0 && too_large_a_part > 0);
}

#[test]
fn the_demand_only_just_admits_the_best_guess_with_a_large_part() {
    let rules = Rules::default();
    let bounds = LowerBounds::new(rules);
    for large in 15..100 {
        // No guess with such a part does better: it can win, and every other response has a part.
        let mut sizes = Sizes::empty(rules);
        sizes.all_mut().fill(1);
        sizes.all_mut()[Reply::new(3, 4).0] = 0;
        sizes.all_mut()[0] = large;
        let size = sizes.all().iter().sum::<u32>() as usize;
        let lower_bound = bounds.of_guess(size, &sizes, &[bounds.most_parts() as u8; _]);
        let demand = bounds.demand(size, size, lower_bound + 1);
        assert_eq!(demand.largest, large as usize);
    }
}
