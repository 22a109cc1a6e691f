//! Saving and keeping, with a game in which every number is a move.

use std::path::Path;

use game_dialogue::{Date, Files, Kept, MemoryHost, SaveFormat, Saver, Typed, Wanted};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
struct Game {
    seed: u64,
    moves: Vec<u8>,
}

impl Kept for Game {
    const PROGRAM: &str = "count";
    const FORMAT: SaveFormat = SaveFormat::new("counting", 2);
    const RECORD: SaveFormat = SaveFormat::new("counting record", 1);

    type Finished = u64;
    type Move = u8;

    fn starts_as(&self, other: &Self) -> bool {
        self.seed == other.seed
    }

    fn moves(&self) -> Vec<u8> {
        self.moves.clone()
    }

    fn is_finished(&self) -> bool {
        self.moves.ends_with(&[0])
    }

    fn is_assist(&self) -> bool {
        false
    }

    fn about(&self) -> String {
        format!("{:?}", self.moves)
    }

    fn json(&self) -> Value {
        Value::Null
    }

    fn sum_up(record: &[u64]) -> Vec<String> {
        vec![format!("{record:?}")]
    }
}

fn game(seed: u64, moves: &[u8]) -> Game {
    Game { seed, moves: moves.into() }
}

fn host() -> MemoryHost {
    MemoryHost::new(Date::MIN, 1)
}

fn keep(saver: &mut Saver<Game>, moves: &[u8], host: &MemoryHost) -> String {
    saver.start_keeping();
    saver.keep(&game(1, moves), moves.ends_with(&[0]), host).to_string()
}

/// How many of these saves over a file with `game(1, &[1, 2])`, in one sitting, have to be confirmed.
fn questions(resumes: bool, games: &[Game]) -> usize {
    let (host, path, mut saver) = (host(), Path::new("game"), Saver::default());
    Game::FORMAT.write(path, &game(1, &[1, 2]), &host).unwrap();
    if resumes {
        saver.take_up(Wanted::File(path.into()), &host).unwrap();
    }
    let asks = |game: &&Game| {
        let _ = saver.save((*game).clone(), "game", &[], &host);
        let question = saver.question::<_, ()>(|saver: &mut Saver<Game>| saver);
        if let Some(Ok(Typed::Deed(yes))) =
            question.as_ref().map(|it| it.interpret("y", |_| panic!()))
        {
            let _ = yes.carry_out(&mut saver, &host);
        }
        assert_eq!(&Game::FORMAT.read::<Game>(path, &host).unwrap(), *game);
        question.is_some()
    };
    games.iter().filter(asks).count()
}

#[test]
fn the_same_game_is_saved_again_without_a_question() {
    assert_eq!(questions(false, &[game(1, &[1, 2, 3]), game(1, &[1]), game(1, &[4])]), 0);
    assert_eq!(questions(true, &[game(1, &[1, 5])]), 0);
}

#[test]
fn another_game_is_replaced_only_after_a_question() {
    assert_eq!(questions(false, &[game(1, &[])]), 1);
    assert_eq!(questions(false, &[game(1, &[1, 3, 3])]), 1);
    assert_eq!(questions(true, &[game(2, &[1, 2]), game(2, &[1, 2, 3])]), 1);
}

#[test]
fn the_way_to_resume_is_no_flag() {
    let said = Saver::default().save(game(1, &[]), "-a.toml", &[], &host()).to_string();
    assert!(said.ends_with("--resume ./-a.toml\n"), "{said}");
}

#[test]
fn a_game_is_kept_from_its_first_move_and_the_latest_is_continued() {
    let (host, mut first, mut second) = (host(), Saver::default(), Saver::default());
    let _ = first.keep(&game(1, &[]), false, &host);
    assert_eq!((first.farewell(), host.list(Path::new("games/counting"))), (None, Ok(Vec::new())));

    keep(&mut first, &[1], &host);
    keep(&mut second, &[2], &host);
    keep(&mut first, &[1, 3], &host);
    assert!(second.farewell().unwrap().contains("count --name 2"));
    assert_eq!(Saver::default().take_up(Wanted::Latest, &host), Ok(Some(game(1, &[1, 3]))));
    assert!(second.games(&host).to_string().contains("  1  [1, 3]\n  2  [2] (this game)\n"));
}

#[test]
fn two_sittings_in_one_game_lose_no_move() {
    let (host, mut first, mut second) = (host(), Saver::default(), Saver::default());
    keep(&mut first, &[1], &host);
    second.take_up(Wanted::Latest, &host).unwrap();
    keep(&mut second, &[1, 2], &host);
    assert!(keep(&mut first, &[1, 3], &host).contains("is now kept as \"2\""));
    assert!(first.games(&host).to_string().contains("  2  [1, 3] (this game)\n  1  [1, 2]\n"));
}
