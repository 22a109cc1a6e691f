//! Putting the moves of one position in order.

/// A stable sort by insertion, which is the quickest for so few. The standard sort would do the
/// same, but its code for long lists is compiled anew for each caller and each type of row.
pub(crate) fn sort_moves<T, K: Ord>(moves: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..moves.len() {
        let mut place = next;
        while place > 0 && key(&moves[place]) < key(&moves[place - 1]) {
            moves.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_that_are_equally_good_keep_their_order() {
        let mut moves = [(2, 'a'), (1, 'b'), (2, 'c'), (0, 'd'), (1, 'e')];
        sort_moves(&mut moves, |&(rating, _)| rating);
        assert_eq!(moves, [(0, 'd'), (1, 'b'), (1, 'e'), (2, 'a'), (2, 'c')]);
    }
}
