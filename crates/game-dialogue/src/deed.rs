//! What a word does to a sitting.

use crate::host::Host;
use crate::prompt::Word;
use crate::reply::Reply;

/// The reply to something that was typed, or the line that refuses it.
pub type Answer = Result<Reply, String>;

/// What a word does to a sitting `S`. It is given the text after the word, or for a word that
/// takes none, the name that was typed.
pub(crate) type Act<S> = fn(&mut S, &str, &dyn Host) -> Answer;

/// What was typed at a prompt of the sitting `S`, whose game has the moves `M`.
pub enum Typed<S, M> {
    /// A move, for the front end's loop to play.
    Move(M),
    /// Anything else, for the sitting to carry out.
    Deed(Deed<S>),
}

/// Something that a sitting `S` was asked to do.
pub struct Deed<S>(Box<Action<S>>);

type Action<S> = dyn FnOnce(&mut S, &dyn Host) -> Answer;

impl<S, M> Typed<S, M> {
    /// A deed that calls `action`.
    pub fn deed(action: impl FnOnce(&mut S, &dyn Host) -> Answer + 'static) -> Self {
        Self::Deed(Deed(Box::new(action)))
    }
}

impl<S> Deed<S> {
    /// Does it. Whatever fails is only refused, so that it cannot cost the game.
    pub fn carry_out(self, sitting: &mut S, host: &dyn Host) -> Reply {
        self.0(sitting, host).unwrap_or_else(Reply::refusal)
    }
}

impl<S: 'static, M> Word<Typed<S, M>> {
    /// A word that calls `act` with the text after it, or if it takes none, with the name that
    /// was typed.
    pub fn doing(names: &[&'static str], act: Act<S>) -> Self {
        Self::new(names, move |typed| {
            let typed = typed.to_owned();
            Typed::deed(move |sitting, host| act(sitting, &typed, host))
        })
    }
}
